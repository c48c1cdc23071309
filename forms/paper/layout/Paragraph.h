#pragma once

#include "forms/paper/layout/Block.h"

namespace vaward::paper {

enum class Align { Left, Centre, Right };

/// The most and the least width that a text can use.
struct TextExtent
{
    /// Of its longest line, when nothing is wrapped.
    double natural = 0;
    double longestWord = 0;
};

TextExtent extentOf(const Text &text);

/// Breaks at spaces, and inside a word only if it is wider than `width`. Blank text gives no lines.
QList<Block> linesOf(const Text &text, double width, Align align = Align::Left);

/// The lines as one block of that width.
Block paragraph(const Text &text, double width, Align align = Align::Left);

/// As wide as its words.
Block label(const Text &text);

/// One line, cut with an ellipsis. Only for words that are given in full elsewhere, as in a footer.
Block elided(const Run &run, double width);

/// Shrinks `run`, to smallestPoints at least, until it takes at most `lines` lines and no word is broken.
Text shrunkToFit(Run run, double width, int lines);

} // namespace vaward::paper
