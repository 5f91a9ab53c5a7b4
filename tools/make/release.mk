# The source archive, and installation.

SHIPPED := Makefile Containerfile README.md CHANGELOG.md LICENSE $(wildcard *.nw *.claims) .ci .clang-format .clang-tidy .gitignore \
    build/.gitkeep bench docs po starter/starter.nw starter/Makefile.new style tables tests tools

dist: $(PROGRAM) ## write the source archive into build/
	name=$$($(PROGRAM) --version | tr ' ' -)
	tar --sort=name --owner=0 --group=0 --numeric-owner --mtime=@0 --mode=go=rX \
	    --exclude=node_modules --transform="s,^,$$name/," -c $(SHIPPED) | gzip -n >$(NEW)
	mv $(NEW) $(OUT)/$$name.tar.gz
	echo $$name.tar.gz >>$(WORK)/archives
	echo $(OUT)/$$name.tar.gz

# Not every shell expands the ~ of PREFIX=~/.local.
home = $(if $(filter ~ ~/%,$(firstword $1)),$(HOME)$(patsubst ~%,%,$1),$1)
install uninstall: export INTO = $(call home,$(value DESTDIR))$(call home,$(value PREFIX))

install: $(USUAL) translations ## the lesson command, and this lesson with its program, under PREFIX
	tools/scripts/install.sh "$$INTO" $(NAME) $(PROGRAM) $(call documents,$(USUAL),$(OWN) $(LANGUAGES))
	$(say) install "$$INTO/bin/lesson"

uninstall: ## remove what make install put under PREFIX, and nothing else
	tools/scripts/install.sh "$$INTO" $(NAME)
	$(say) remove "$$INTO/bin/lesson"

.PHONY: dist install uninstall
