#pragma once

#include "model/lists/Reading.h"

#include <QTextCharFormat>

namespace vaward {

/// How the review sets a word that was taken for that. Weight, slant and underlining tell as much as colour.
QTextCharFormat formatOf(WordUse::Kind use);

/// A sample of each format, under its name.
QWidget *makeColourKey();

} // namespace vaward
