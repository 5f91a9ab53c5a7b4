# The Debian packages behind each job, as PACKAGE:SIGN. A sign is a command on PATH or a file.
# Only a missing sign brings apt in, so a tool installed in another way counts too.

FONT_DIR ?= /usr/share/fonts/truetype
PYTHON ?= /usr/bin/python3

needs.build := gcc:cc libc6-dev:/usr/include/stdio.h pkg-config:pkg-config noweb:noweave \
    pandoc:pandoc gnuplot-nox:gnuplot gettext:msgmerge weasyprint:weasyprint \
    libglib2.0-dev:/usr/include/glib-2.0/glib.h libicu-dev:/usr/include/unicode/unum.h \
    libgettextpo-dev:/usr/include/gettext-po.h libpcre2-dev:/usr/include/pcre2.h \
    fonts-sil-charis:$(FONT_DIR)/charis \
    fonts-jetbrains-mono:$(FONT_DIR)/jetbrains-mono \
    fonts-dejavu-core:$(FONT_DIR)/dejavu/DejaVuSans.ttf
needs.audit := poppler-utils:pdftotext
needs.test := $(needs.audit) bats:bats parallel:parallel time:/usr/bin/time bsdutils:script clang:clang \
    libomp-dev:/usr/lib/llvm-*/lib/libomp.so locales:/usr/share/i18n/locales/tr_TR qpdf:qpdf \
    hunspell:hunspell hunspell-tr:/usr/share/hunspell/tr_TR.dic \
    hunspell-en-us:/usr/share/hunspell/en_US.dic
needs.browser := chromium:chromium nodejs:node npm:npm
needs.lint := clang-format:clang-format cppcheck:cppcheck shellcheck:shellcheck flake8:flake8 \
    mypy:mypy nodejs:node npm:npm
needs.sanitizers := clang:clang libclang-rt-dev:/usr/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.fuzzer-*
needs.bench := time:/usr/bin/time librsvg2-bin:rsvg-convert \
    r-cran-rmarkdown:/usr/lib/R/site-library/rmarkdown lmodern:/usr/share/texmf/tex/latex/lm \
    texlive-xetex:xelatex texlive-luatex:/usr/share/texlive/texmf-dist/tex/luatex/luaotfload \
    texlive-lang-european:/usr/share/texlive/texmf-dist/tex/generic/babel-turkish \
    texlive-fonts-recommended:/usr/share/texlive/texmf-dist/fonts/tfm/jknappen/ec

sign = $(word 2,$(subst :, ,$1))
present = $(wildcard $(if $(filter /%,$1),$1,$(addsuffix /$1,$(subst :, ,$(PATH)))))
missing = $(strip $(foreach n,$(needs.$1),$(if $(call present,$(call sign,$n)),,$(firstword $(subst :, ,$n)))))

# With python3-munkres beside it, weasyprint does not pull in scipy.
JOBS := build audit test browser lint sanitizers bench
.PHONY: $(JOBS:%=needs-%)
$(JOBS:%=needs-%): needs-%:
	$(if $(call missing,$*),tools/install.sh $(patsubst weasyprint,weasyprint python3-munkres,$(call missing,$*)))

READY := $(if $(call missing,build),needs-build)
