# The Debian packages behind each job, as PACKAGE:SIGN. A sign is a command on PATH or a file.
# Only a missing sign brings apt in, so a tool installed in another way counts too.
# The compiler and Node.js are not here, since Debian's are too old; see tools/scripts/require.sh.

FONT_DIR ?= /usr/share/fonts/truetype
MATHS_FONT ?= /usr/share/texmf/fonts/opentype/public/tex-gyre-math/texgyrepagella-math.otf

needs.build := libc6-dev:/usr/include/stdio.h pkg-config:pkg-config noweb:noweave \
    gnuplot-nox:gnuplot gettext:msgmerge poppler-utils:pdftotext \
    libglib2.0-dev:/usr/include/glib-2.0/glib.h libicu-dev:/usr/include/unicode/unum.h \
    libgettextpo-dev:/usr/include/gettext-po.h libpcre2-dev:/usr/include/pcre2.h \
    libgmp-dev:/usr/include/gmpxx.h libyaml-dev:/usr/include/yaml.h \
    libcmark-gfm-dev:/usr/include/cmark-gfm.h \
    libcmark-gfm-extensions-dev:/usr/include/cmark-gfm-core-extensions.h \
    libharfbuzz-dev:/usr/include/harfbuzz/hb.h libharfbuzz-bin:hb-subset woff2:woff2_compress \
    fonts-sil-charis:$(FONT_DIR)/charis fonts-jetbrains-mono:$(FONT_DIR)/jetbrains-mono \
    fonts-liberation:$(FONT_DIR)/liberation/LiberationSans-Regular.ttf \
    fonts-dejavu-core:$(FONT_DIR)/dejavu/DejaVuSans.ttf fonts-texgyre-math:$(MATHS_FONT)
needs.clang := clang-22:clang-22 libomp-22-dev:/usr/lib/llvm-22/lib/libomp.so \
    libclang-rt-22-dev:/usr/lib/llvm-22/lib/clang/22/lib/linux/libclang_rt.asan-*
needs.build += $(if $(findstring clang-22,$(CC)),$(needs.clang))
needs.download := curl:curl ca-certificates:/etc/ssl/certs/ca-certificates.crt xz-utils:xz
needs.runner := clang-22:clang-22 lld-22:wasm-ld-22 wasi-libc:/usr/lib/wasm32-wasi/libc.a esbuild:esbuild \
    libclang-rt-22-dev-wasm32:/usr/lib/llvm-22/lib/clang/22/lib/wasi/libclang_rt.builtins-wasm32.a
needs.test := $(needs.download) $(needs.clang) $(needs.runner) bats:bats parallel:parallel time:/usr/bin/time \
    bsdutils:script locales:/usr/share/i18n/locales/tr_TR qpdf:qpdf unzip:unzip \
    hunspell:hunspell hunspell-tr:/usr/share/hunspell/tr_TR.dic \
    hunspell-en-us:/usr/share/hunspell/en_US.dic
needs.preview := libmicrohttpd-dev:/usr/include/microhttpd.h
needs.pdf := default-jre-headless:java qpdf:qpdf
needs.office := epubcheck:/usr/share/java/epubcheck.jar default-jre-headless:java \
    libreoffice-writer-nogui:/usr/lib/libreoffice/program/libswlo.so libreoffice-math-nogui:/usr/lib/libreoffice/program/libsmlo.so
needs.browser := chromium:chromium firefox-esr:firefox-esr
needs.lint := $(needs.clang) clang-format-22:clang-format-22 clang-tidy-22:clang-tidy-22 \
    shellcheck:shellcheck
needs.sanitizers := $(needs.clang)
needs.bench := time:/usr/bin/time librsvg2-bin:rsvg-convert \
    r-cran-rmarkdown:/usr/lib/R/site-library/rmarkdown lmodern:/usr/share/texmf/tex/latex/lm \
    texlive-xetex:xelatex texlive-luatex:/usr/share/texlive/texmf-dist/tex/luatex/luaotfload \
    texlive-lang-european:/usr/share/texlive/texmf-dist/tex/generic/babel-turkish \
    texlive-fonts-recommended:/usr/share/texlive/texmf-dist/fonts/tfm/jknappen/ec

sign = $(word 2,$(subst :, ,$1))
present = $(wildcard $(if $(filter /%,$1),$1,$(addsuffix /$1,$(subst :, ,$(PATH)))))
missing = $(strip $(foreach n,$(needs.$1),$(if $(call present,$(call sign,$n)),,$(firstword $(subst :, ,$n)))))

JOBS := build preview runner test pdf office browser lint sanitizers bench
.PHONY: $(JOBS:%=needs-%) needs-node
$(JOBS:%=needs-%): needs-%:
	$(if $(call missing,$*),tools/scripts/apt-install.sh $(call missing,$*))

needs-node:
	tools/scripts/require.sh node >/dev/null

READY := $(if $(call missing,build),needs-build)
