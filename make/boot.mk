# Checks in throwaway Debian roots. They need root, on Debian. See docs/install.md.
.PHONY: check-boot check-arm64 boot-tools

check-boot: $(DEV) boot-tools
	shellcheck --external-sources --check-sourced systemd/install tests/boot/contain
	$(BIN)/pytest --exitfirst --verbose $(ARGS) \
		tests/boot/check_install.py tests/boot/check_service.py tests/boot/check_upgrade.py

check-arm64: $(DEV) boot-tools
	$(BIN)/python -m tests.boot.arm64 $(ARGS)

boot-tools:
	@test "$$(id -u)" = 0 || { echo "this check needs root: run it with sudo" >&2; exit 2; }
	apt-get -qq update
	DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 install \
		--no-install-recommends --no-upgrade mmdebstrap shellcheck debian-archive-keyring
