#pragma once

#include "forms/paper/layout/Block.h"
#include "model/army/Arms.h"
#include "rules/dice/Dice.h"

// The small pictures of sheets and cards, as blocks.

namespace vaward::paper {

Block drawing(const QSizeF &size, const std::function<void(QPainter &, const QSizeF &)> &draw);

Block emblemBlock(Emblem emblem, double size, QRgb colour = ink::black);
/// The emblem in a ring; with `rays` the ring is smaller, and shines.
Block medallion(Emblem emblem, double size, QRgb colour, bool rays = false);
Block armsBlock(const Arms &arms, double height, bool inColour);
/// As large as fits `room`, in a thin frame.
Block pictureBlock(const QImage &picture, const QSizeF &room);

/// A die for each of the faces. Dark dice stand for what the player hopes for.
Block diceBlock(Faces faces, double size, bool dark = true);

/// A tint of `colour`, pale enough to write on.
QRgb tintOf(QRgb colour);

} // namespace vaward::paper
