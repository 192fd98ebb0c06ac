"""A frame is a list of layers. Only what differs from the frame before is painted again."""

from collections import Counter
from collections.abc import Sequence

from pygame import Rect, Surface

Layer = tuple[Surface, tuple[int, int], int]
"""Pixels, their top left corner, and their opacity out of 255. The pixels are never changed."""

_MOST_PATCHES = 48


def paint_layer(surface: Surface, layer: Layer) -> None:
    pixels, corner, opacity = layer
    if opacity == 255:
        surface.blit(pixels, corner)
    else:
        pixels.set_alpha(opacity)
        surface.blit(pixels, corner)
        pixels.set_alpha(255)


def repaint(surface: Surface, layers: Sequence[Layer], before: Sequence[Layer]) -> None:
    """Update a surface that shows `before` to show `layers`, painting only where they differ.

    The first layer of each list must be opaque and cover the whole surface.
    """
    if layers == before:
        return
    areas = [Rect(corner, pixels.size) for pixels, corner, _ in layers]
    for patch in _patches(surface.get_rect(), layers, before):
        surface.set_clip(patch)
        for number in patch.collidelistall(areas):
            paint_layer(surface, layers[number])
    surface.set_clip(None)


def _changed(layers: Sequence[Layer], before: Sequence[Layer]) -> set[Layer]:
    """The layers that differ between the lists. Outside them, both pictures are the same."""
    changed: set[Layer] = set()
    if len(layers) != len(before):
        changed = {layer for layer, _ in Counter(layers).items() ^ Counter(before).items()}
        layers, before = ([e for e in each if e not in changed] for each in (layers, before))
    pairs = zip(layers, before, strict=True)
    return changed.union(*(pair for pair in pairs if pair[0] != pair[1]))


def _patches(whole: Rect, layers: Sequence[Layer], before: Sequence[Layer]) -> list[Rect]:
    if not before or layers[0] != before[0]:
        return [whole]
    patches: list[Rect] = []
    for pixels, corner, _ in _changed(layers, before):
        patch = Rect(corner, pixels.size).clip(whole)
        # Two that overlap become one, unless that would take in much that has not changed.
        for number in reversed(patch.collidelistall(patches)):
            other = patches[number]
            both = patch.union(other)
            if both.w * both.h <= patch.w * patch.h + other.w * other.h:
                patch = both
                del patches[number]
        patches.append(patch)
    is_most = sum(patch.w * patch.h for patch in patches) > whole.w * whole.h
    return [whole] if is_most or len(patches) > _MOST_PATCHES else patches
