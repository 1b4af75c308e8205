model: internlm/Intern-S2-Preview
about: Thinks by default. About 87 GB. Needs --trust-remote-code.
needs_remote_code: true
