# The programs and JavaScript libraries of which every machine uses the same version, and their makers' archives.

PANDOC_VERSION := 3.12.1
TYPST_VERSION := 0.15.1

pandoc.at = https://github.com/jgm/pandoc/releases/download/$(PANDOC_VERSION)/pandoc-$(PANDOC_VERSION)
pandoc.x86_64 = $(pandoc.at)-linux-amd64.tar.gz \
    d0c90410e90204c9ca83b8539fac5c7aed01fd537207e4585849f8abc5df20b8
pandoc.aarch64 = $(pandoc.at)-linux-arm64.tar.gz \
    445d96fd08801fe636cab1158b4f017ee320ac3b7446328b4fe2f902117b19b9

typst.at = https://github.com/typst/typst/releases/download/v$(TYPST_VERSION)/typst
typst.x86_64 = $(typst.at)-x86_64-unknown-linux-musl.tar.xz \
    a6d077d0a95eed5a2eba715b2dae06be954f624ccbf85758a03f389ded33118c
typst.aarch64 = $(typst.at)-aarch64-unknown-linux-musl.tar.xz \
    5aa8d74a3d906e60ea12a66ac2f37f8eef1b14cbad7182a745e393a10c23dcee

PANDOC_ARCHIVE = $(pandoc.$(shell uname -m))
TYPST_ARCHIVE = $(typst.$(shell uname -m))

# build/tools/bin links to both. They are looked for again when a link breaks or its program changes.
BIN := build/tools/bin
PINNED := $(BIN)/ready
LINKED := $(realpath $(BIN)/pandoc $(BIN)/typst)
PINS := pandoc $(PANDOC_VERSION) typst $(TYPST_VERSION)

$(PINNED): $(LINKED) $(if $(and $(word 2,$(LINKED)),$(call same,$(file <$(PINNED)),$(PINS))),,FORCE) | $(READY)
	export MISSING_TO_DOWNLOAD='$(call missing,download)'
	tools/scripts/pin.sh $(BIN) pandoc $(PANDOC_VERSION) $(PANDOC_ARCHIVE)
	tools/scripts/pin.sh $(BIN) typst $(TYPST_VERSION) $(TYPST_ARCHIVE)
	echo $(PINS) >$@

# Only a deck for a browser needs the slide library, and only a runner needs the system calls.
REVEAL := build/tools/reveal/ready
WASI := build/tools/wasi/ready

library.reveal := reveal.js 6.0.2 2f0c20bfb02447a198a1ebe8a8c097a5437d035caa38f2820bf4ba887a3eac91 \
    LICENSE dist/reveal.js dist/reveal.css dist/plugin/notes.js
library.wasi := @bjorn3/browser_wasi_shim 0.4.2 9c0281520d0e99f027ec7c1c79b4036c0f8168ed9bf98aba19db4737a1333782 \
    LICENSE-MIT 'dist/*.js'

$(REVEAL) $(WASI): private KEY = $@.key
$(REVEAL) $(WASI): private MOVABLE :=
$(REVEAL) $(WASI): build/tools/%/ready: tools/scripts/fetch.sh FORCE
	$(call keyed,$< $(@D) $(library.$*); echo $(word 2,$(library.$*)) >$@,,$(@D)/*.js $(@D)/*.css)
