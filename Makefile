# Missing tools are installed at pinned versions, outside the checkout.
export OUTFLANK_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/outflank
export PATH := $(OUTFLANK_CACHE)/bin:$(PATH)

# `env` makes every version of make search the PATH above.
CARGO := env cargo
# The widget names no folder of the machine that built it. Cargo splits these flags at \037.
REMAP := --remap-path-prefix=$(or $(CARGO_HOME),$(HOME)/.cargo)=cargo\037--remap-path-prefix=$(or $(RUSTUP_HOME),$(HOME)/.rustup)=rustup
TRUNK := env CARGO_ENCODED_RUSTFLAGS="$$(printf -- '$(REMAP)')" trunk
NODE_TEST := node --test --test-concurrency=1 --test-timeout=600000 --test-reporter=spec
WASM := --target wasm32-unknown-unknown

.PHONY: serve dist release test test-browsers test-packages test-wordpress check-shared lint format protocol bench bench-page bench-library bench-first-move tools

serve: tools
	$(TRUNK) serve --release

dist: tools
	$(TRUNK) build --release

# The site and the WordPress plugin, as zips in release/.
release: dist
	node scripts/release.mjs

test: dist
	node scripts/install-tools.mjs chromium
	$(CARGO) test --locked --workspace
	$(NODE_TEST) tests/node/*.test.mjs
	$(NODE_TEST) --test-concurrency=2 tests/browser/*.test.mjs

# A whole game in Firefox and in WebKit; layout and recovery in WebKit.
test-browsers: dist
	node scripts/install-tools.mjs ci
	$(NODE_TEST) tests/other-browsers/*.test.mjs

# The npm package in a Vite and React project, and `cargo install --git`.
test-packages: dist
	node scripts/install-tools.mjs chromium
	$(NODE_TEST) tests/packages/*.test.mjs

# The plugin in a real WordPress.
test-wordpress: dist
	node scripts/install-tools.mjs chromium wordpress
	$(NODE_TEST) tests/wordpress/*.test.mjs

# Tournament games and other programs' records, which are not part of the repository.
check-shared:
	$(CARGO) build --locked --workspace --tests
	SHARED="$(SHARED)" $(NODE_TEST) tests/shared/*.test.mjs

# The type checker needs the glue that building the site generates.
lint: dist
	node scripts/install-tools.mjs ci
	$(CARGO) fmt --all --check
	$(CARGO) clippy --locked --workspace --all-targets -- -D warnings
	$(CARGO) clippy --locked $(WASM) --package decoder --package web --package worker -- -D warnings
	npx eslint --max-warnings 0 .
	npx prettier --check --log-level warn .
	npx tsc --checkJs --strict -p www
	npx tsc --checkJs --strict -p www/tsconfig.workers.json
	env actionlint

format:
	$(CARGO) fmt --all
	npx prettier --write --log-level warn .

# Rewrites www/protocol.js and its declarations from src/protocol.
protocol:
	REWRITE=1 $(CARGO) test --locked --test protocol

# PEER is a folder with Egaroucid for Web, and SHARED one with the test data: see docs/engine.md.
bench: dist
	node bench/run.mjs dist $(PEER) $(SHARED) $(ONLY)

bench-page: dist
	node scripts/install-tools.mjs chromium
	node bench/page.mjs
	node bench/study.mjs

bench-library: dist
	node scripts/install-tools.mjs chromium
	node bench/library.mjs

# EARLIER is the dist/ of another build, to time beside this one.
bench-first-move: dist
	node scripts/install-tools.mjs chromium
	node bench/first-move.mjs $(EARLIER)

tools:
	node scripts/install-tools.mjs build
