# The case. Its tools are large, so they have an environment of their own.
CAD_VENV := build/enclosure-venv
CAD := $(CAD_VENV)/.installed
CAD_PACKAGES := fonts-dejavu-core graphviz libatomic1 libgl1 prusa-slicer python3-venv
CAD_APT := $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive apt-get -qq

.PHONY: enclosure check-enclosure cad-programs

enclosure: $(CAD)
	$(CAD_VENV)/bin/python -m enclosure

check-enclosure: $(CAD)
	$(CAD_VENV)/bin/mypy --cache-dir=$(CAD_VENV)/mypy-cache -p enclosure
	$(CAD_VENV)/bin/pytest --confcutdir=tests/enclosure tests/enclosure/cad tests/enclosure/test_wiring.py

# Without dpkg, it is for the user to put prusa-slicer and Graphviz's dot on the PATH.
cad-programs:
	@if command -v dpkg-query >/dev/null && \
	  [ $$(dpkg-query -Wf '$${db:Status-Status}\n' $(CAD_PACKAGES) 2>/dev/null | grep -cx installed) \
	    -lt $(words $(CAD_PACKAGES)) ]; then \
	  echo "installing $(CAD_PACKAGES)"; \
	  $(CAD_APT) update && $(CAD_APT) install --no-install-recommends $(CAD_PACKAGES) >/dev/null; \
	fi

$(CAD): pyproject.toml | cad-programs
	$(PYTHON) -m venv $(CAD_VENV)
	$(CAD_VENV)/bin/pip install --quiet --disable-pip-version-check --editable '.[dev,enclosure]'
	@touch $@
