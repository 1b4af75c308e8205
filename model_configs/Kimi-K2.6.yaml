model: moonshotai/Kimi-K2.6
about: Thinks by default. About 714 GB. Needs --trust-remote-code.
needs_remote_code: true
