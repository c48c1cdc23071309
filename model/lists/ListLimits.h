#pragma once

#include "rules/base/Limits.h"

/// Sizes past which a list or spreadsheet is refused. docs/lists.md lists them.
namespace vaward::limits {

/// Of a list, or rows of a spreadsheet; blank ones do not count.
constexpr int linesInList = 50'000;
constexpr int charactersInLine = 100'000;
/// With its numbers and marks, but not its notes.
constexpr int wordsInList = 500'000;
/// Different unknown words past this many are not tried as typos.
constexpr int wordsTriedAsSlips = 5'000;
constexpr int armiesInList = 2'000;
/// With its characters and headings.
constexpr int unitsInList = 100'000;
/// An army's own types, abilities or spells.
constexpr int ownParts = 200;
/// Unknown words past this many are reported, but not asked about.
constexpr int questions = 50;
constexpr int highestUnitNumber = 1'000'000;
constexpr int copiesOfSpell = 100;
constexpr int columnsInSheet = 256;
constexpr int cellsInFile = 1'000'000;
/// Of all that is read from one xlsx or ods file.
constexpr long long unpackedBytes = 40LL * 1024 * 1024;

} // namespace vaward::limits
