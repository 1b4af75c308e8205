model: OpenGVLab/InternVL3_5-241B-A28B
about: Needs --trust-remote-code.
needs_remote_code: true
