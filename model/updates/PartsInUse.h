#pragma once

#include "model/army/Army.h"
#include "rules/edit/EditorProblems.h"

namespace vaward {

class Library;

/// The library's armies that are under any version of these rules.
QList<Army> armiesUnder(Library &library, const DocumentId &rules);

/// A warning for each type, quality, trait or spell that `rules` have lost and one of `armies` still uses.
QList<EditorProblem> partsStillInUse(const RuleSet &rules, const QList<Army> &armies);

} // namespace vaward
