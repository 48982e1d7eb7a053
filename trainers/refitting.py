"""Changing the activations or the head of any network."""

from collections.abc import Callable

from torch import nn

from glyphstream.schemas import InputError

_ACTIVATIONS: dict[str, Callable[[], nn.Module]] = {
    "relu": nn.ReLU,
    "leaky_relu": nn.LeakyReLU,
    "silu": nn.SiLU,
    "gelu": nn.GELU,
}
_REPLACED = (nn.ReLU, nn.ReLU6, nn.LeakyReLU, nn.SiLU, nn.GELU, nn.Hardswish)
_DROPOUT = 0.2


def last_layer(network: nn.Module) -> tuple[str, nn.Linear | nn.Conv2d]:
    dense = nn.Linear | nn.Conv2d
    return [(name, each) for name, each in network.named_modules() if isinstance(each, dense)][-1]


def change_head(network: nn.Module, head: str) -> None:
    if head == "own":
        return
    name, last = last_layer(network)
    flat, width = isinstance(last, nn.Linear), last.weight.shape[1]
    before: list[nn.Module] = [nn.Dropout(_DROPOUT)]
    if head == "hidden":
        before = [nn.Linear(width, width) if flat else nn.Conv2d(width, width, 1), nn.ReLU()]
    elif head == "normed":
        before = [nn.BatchNorm1d(width) if flat else nn.BatchNorm2d(width)]
    network.set_submodule(name, nn.Sequential(*before, last))


def change_activations(network: nn.Module, activation: str) -> None:
    if activation == "own":
        return
    names = [name for name, each in network.named_modules() if isinstance(each, _REPLACED)]
    if not names:
        raise InputError("train.activation: this model has none that can be changed. Leave it out.")
    for name in names:
        network.set_submodule(name, _ACTIVATIONS[activation]())
