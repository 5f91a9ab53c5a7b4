# The source archive, and installation.

SHIPPED := Makefile README.md CHANGELOG.md LICENSE $(wildcard *.nw *.claims) .ci .clang-format .gitignore \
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
install: export INTO = $(call home,$(DESTDIR))$(call home,$(PREFIX))
install: all handout translations ## the lesson command, and this lesson with its program, under PREFIX
	mkdir -p "$$INTO"/{bin,share/lesson} 2>/dev/null && [[ -w $$INTO/bin && -w $$INTO/share/lesson ]] || {
	    echo "$$INTO: you cannot write here; run sudo make install, or make install PREFIX=~/.local" >&2
	    exit 1
	}
	$(say) install "$$INTO/bin/lesson"
	rm -rf "$$INTO/share/lesson"
	install -d "$$INTO/bin" "$$INTO/share/lesson"
	tar --exclude=build/tools/{bin,links,properties} --mode=u+w,go=rX -hc Makefile tools style \
	    starter/{starter.nw,Makefile.new} build/{tools,fonts} | tar --no-same-owner -xp -C "$$INTO/share/lesson"
	install -D -m 644 -t "$$INTO/share/doc/lesson" docs/*.md
	ln -sf ../share/lesson/tools/scripts/lesson.sh "$$INTO/bin/lesson"
	[[ ! -e $(PROGRAM) ]] || install -t "$$INTO/bin" $(PROGRAM)
	install -D -m 644 -t "$$INTO/share/doc/$(NAME)" $(call documents,$(OWN) $(LANGUAGES))
	$(foreach page,$(wildcard docs/lesson.1 $(HOME_DIR)docs/$(NAME).1), \
	    install -D -m 644 -t "$$INTO/share/man/man1" $(page);)

.PHONY: dist install
