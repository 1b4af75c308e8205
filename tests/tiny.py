"""Tiny random checkpoints of real architectures, with a tokenizer built on the spot."""

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

SPECIALS = ["<s>", "</s>", "<|im_start|>", "<|im_end|>", "<think>", "</think>"]
CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
CORPUS = (
    "Yes No yes no\nYes\nNo\nDoes the answer say that the request is a compliance risk under the "
    "law? The system uses personal data of people to score them, and this article asks for human "
    "oversight with documentation. Compliance: Plausibility: Explanation: user assistant"
)
WINDOW = 16
SIZES = {
    "hidden_size": 64,
    "intermediate_size": 96,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "head_dim": 32,
    "max_position_embeddings": 16_384,
    "initializer_range": 0.15,  # large enough that a wrong mask or position shows
    "bos_token_id": 0,
    "eos_token_id": 1,
    "pad_token_id": 1,
}
GROUPED = {"num_attention_heads": 4, "num_key_value_heads": 2}
MIXED = {"sliding_window": WINDOW, "layer_types": ["sliding_attention", "full_attention"]}
LINEAR = {
    "layer_types": ["linear_attention", "full_attention"],
    "linear_key_head_dim": 16,
    "linear_value_head_dim": 16,
    "linear_num_key_heads": 2,
    "linear_num_value_heads": 2,
}
ARCHITECTURES = {
    "llama": {},
    "granite": GROUPED | {"attention_multiplier": 0.1, "logits_scaling": 2.0},
    "qwen2": GROUPED | MIXED | {"use_sliding_window": True},
    "qwen3": GROUPED,
    "qwen3_moe": {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 32},
    "qwen3_5_text": LINEAR,
    "gemma": {},
    "gemma2": MIXED,
    "gemma3_text": GROUPED | MIXED,
    "gemma4_text": GROUPED | MIXED | {"global_head_dim": 64, "hidden_size_per_layer_input": 0},
    "mistral": GROUPED | {"sliding_window": WINDOW},
    "ministral3": GROUPED,
    "mixtral": {"num_local_experts": 4, "sliding_window": WINDOW},
}


def tiny_tokenizer(template=CHATML, corpus=CORPUS, size=512, specials=SPECIALS):
    backend = Tokenizer(models.BPE())
    backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    backend.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=size,
        special_tokens=specials,
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    backend.train_from_iterator([corpus], trainer)
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=backend, bos_token="<s>", eos_token="</s>", chat_template=template
    )


def tiny_network(architecture="qwen3", seed=0, vocab_size=512, **overrides):
    torch.manual_seed(seed)
    settings = SIZES | ARCHITECTURES[architecture] | overrides
    config = transformers.AutoConfig.for_model(architecture, vocab_size=vocab_size, **settings)
    return transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager").eval()


def save_tiny(folder, architecture="qwen3", seed=0, template=CHATML, **overrides):
    tokenizer = tiny_tokenizer(template)
    tiny_network(architecture, seed, len(tokenizer), **overrides).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def save_adapter(folder, base, seed):
    """A real PEFT adapter. With no seed it is untrained, and so changes nothing."""
    import peft

    torch.manual_seed(seed or 0)
    config = peft.LoraConfig(
        r=8, lora_alpha=16, target_modules=["q_proj", "v_proj"], init_lora_weights=seed is None
    )
    network = transformers.AutoModelForCausalLM.from_pretrained(base)
    peft.get_peft_model(network, config).save_pretrained(folder)
    return folder
