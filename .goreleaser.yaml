version: 2
project_name: tffiscal

# Every time in a package is the commit's, so one commit and one Go version give the same bytes.
builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    builds_info: &stamped
      owner: root
      group: root
      mtime: "{{ .CommitDate }}"
    files:
      - { src: "README*.md", info: *stamped }
      - { src: CHANGELOG.md, info: *stamped }
      - { src: docs, info: *stamped }
      - { src: examples, info: *stamped }
      - { src: "man/*", info: *stamped }
      - { src: "completions/*", info: *stamped }

nfpms:
  - formats: [deb, rpm, apk]
    maintainer: The tffiscal authors
    description: Unofficial command-line tool for the TF Fiscal e-invoicing API
    section: utils
    mtime: "{{ .CommitDate }}"
    recommends: [ca-certificates]
    rpm:
      buildhost: tffiscal
    contents:
      - { src: "man/*.1", dst: /usr/share/man/man1/ }
      - { src: docs, dst: /usr/share/doc/tffiscal/docs, type: tree }
      - { src: examples, dst: /usr/share/doc/tffiscal/examples, type: tree }
      - { src: CHANGELOG.md, dst: /usr/share/doc/tffiscal/ }
      - { src: "README*.md", dst: /usr/share/doc/tffiscal/ }
      - { src: completions/tffiscal.bash, dst: /usr/share/bash-completion/completions/tffiscal }
      - { src: completions/tffiscal.fish, dst: /usr/share/fish/vendor_completions.d/tffiscal.fish }
      - { src: completions/tffiscal.zsh, dst: /usr/share/zsh/vendor-completions/_tffiscal, packager: deb }
      - { src: completions/tffiscal.zsh, dst: /usr/share/zsh/site-functions/_tffiscal, packager: rpm }
      - { src: completions/tffiscal.zsh, dst: /usr/share/zsh/site-functions/_tffiscal, packager: apk }

checksum:
  name_template: checksums.txt

release:
  github:
    owner: tffiscal-cli
    name: tffiscal
