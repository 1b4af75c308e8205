model: Equall/Saul-7B-Instruct-v1
about: Mistral-7B tuned on law. 14 GB of weights in 16 bits.
