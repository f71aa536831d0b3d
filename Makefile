VERSION ?= 0.1.0
PREFIX  ?= /usr/local

BINARY  := bin/sudokuscan
ROOT     = $(DESTDIR)$(PREFIX)
SOURCES := go.mod $(wildcard *.go) $(shell find cmd internal notation ocr rules solver vision web -type f)

# gocv wraps all of OpenCV. With each function in a section of its own, lld drops
# the unused ones, and with them some 200 shared libraries that slow every start.
export CGO_CFLAGS   := -O2 -ffunction-sections
export CGO_CXXFLAGS := -O2 -ffunction-sections
ifeq ($(shell uname),Linux)
TRIM = $$(command -v ld.lld >/dev/null && echo "-extldflags '-fuse-ld=lld -Wl,--gc-sections -Wl,--as-needed'")
endif
LDFLAGS = -ldflags "-X main.version=$(VERSION) $(TRIM)"

# gocv needs OpenCV 4. Homebrew's opencv is version 5, and its opencv@4 is keg-only, so pkg-config must be told of it.
ifeq ($(shell uname),Darwin)
HOMEBREW := $(shell brew --prefix 2>/dev/null)
endif
ifneq ($(HOMEBREW),)
export PKG_CONFIG_PATH := $(if $(PKG_CONFIG_PATH),$(PKG_CONFIG_PATH):)$(HOMEBREW)/opt/opencv@4/lib/pkgconfig
# gosseract looks for Tesseract only where the compiler does.
export CPATH           := $(if $(CPATH),$(CPATH):)$(HOMEBREW)/include
export LIBRARY_PATH    := $(if $(LIBRARY_PATH),$(LIBRARY_PATH):)$(HOMEBREW)/lib
endif

LINTER_VERSION := v2.15.0
LINTER ?= bin/golangci-lint-$(LINTER_VERSION)/golangci-lint

.PHONY: build run test race soak lint bench train eval install uninstall package clean help

build: ## Write bin/sudokuscan
	@scripts/install-packages.sh build
	go build $(LDFLAGS) -o $(BINARY) ./cmd/sudokuscan

run: build ## Start the page; ARGS holds flags for serve
	$(BINARY) serve $(ARGS)

# A test whose name starts so goes through many pictures, puzzles or visits.
SWEEPS := ^TestSweep

# The browser's tests take longest, so they start first.
test: ## Run the tests, but for the sweeps
	@scripts/install-packages.sh build test
	go test $(LDFLAGS) -skip '$(SWEEPS)' -timeout 30m ./web ./...

race: ## Run the short tests of the concurrent code with the race detector, counting OpenCV's matrices
	@scripts/install-packages.sh build test
	go test $(LDFLAGS) -race -tags matprofile -short -timeout 30m . ./cmd/... ./internal/picture ./web/...

soak: ## Scan 5,000 good and bad pictures, and check that memory stays level
	@scripts/install-packages.sh build
	go test $(LDFLAGS) -tags matprofile -run '^$$' -bench Soak -benchtime 5000x -timeout 1h .

lint: $(LINTER) ## Check the Go, Python and shell code
	@scripts/install-packages.sh build lint
	go vet ./...
	$(LINTER) run
	cd training && flake8 . && mypy .
	shellcheck .ci/run scripts/*.sh training/*.sh

$(LINTER):
	GOBIN=$(abspath $(@D)) CGO_ENABLED=0 go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

bench: build ## Measure speed and memory; ARGS may name other folders of photos
	@scripts/install-packages.sh bench
	go run $(LDFLAGS) ./internal/lab/bench $(ARGS)

train: ## Rebuild the embedded models
	@scripts/install-packages.sh build
	training/train.sh

eval: ## Run the sweeps; or with DIR, score the reader on the labelled pictures there
ifdef DIR
	@scripts/install-packages.sh build
	go run $(LDFLAGS) ./internal/lab/eval/cmd "$(DIR)"
else
	@scripts/install-packages.sh build test
	go test $(LDFLAGS) -run '$(SWEEPS)' -v -timeout 1h . ./solver/logic ./internal/scene/diagram ./web
endif

# A file target, so that "sudo make install" after "make build" needs no Go.
$(BINARY): $(SOURCES)
	$(MAKE) build

MANUALS  = $(ROOT)/share/man/man1
BASH_DIR = $(ROOT)/share/bash-completion/completions
FISH_DIR = $(ROOT)/share/fish/vendor_completions.d
ZSH_DIR  = $(ROOT)/share/zsh/$(if $(filter /usr,$(PREFIX)),vendor-completions,site-functions)

install: $(BINARY) ## Install the command, its manual page and completions under PREFIX
	umask 022 && mkdir -p "$(ROOT)/bin" "$(MANUALS)" "$(BASH_DIR)" "$(FISH_DIR)" "$(ZSH_DIR)"
	install -m 755 $(BINARY) "$(ROOT)/bin/sudokuscan"
	umask 022 && $(BINARY) manual >"$(MANUALS)/sudokuscan.1"
	umask 022 && $(BINARY) completion bash >"$(BASH_DIR)/sudokuscan"
	umask 022 && $(BINARY) completion fish >"$(FISH_DIR)/sudokuscan.fish"
	umask 022 && $(BINARY) completion zsh >"$(ZSH_DIR)/_sudokuscan"

uninstall: ## Remove what install wrote
	rm -f "$(ROOT)/bin/sudokuscan" "$(MANUALS)/sudokuscan.1"
	rm -f "$(BASH_DIR)/sudokuscan" "$(FISH_DIR)/sudokuscan.fish" "$(ZSH_DIR)/_sudokuscan"

package: build ## Write a .deb for this distribution to dist/
	@scripts/install-packages.sh package
	scripts/build-deb.sh $(VERSION)

clean: ## Remove bin/ and dist/
	rm -rf bin dist

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "%-10s %s\n", $$1, $$2 }' Makefile
