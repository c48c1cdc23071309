#pragma once

#include "rules/base/Id.h"

#include <QMap>

namespace vaward {

/// Of an army, scenario, game or rule set.
using DocumentId = Id<struct DocumentIdKind>;
using TypeId = Id<struct TypeIdKind>;
using TagId = Id<struct TagIdKind>;
using OptionId = Id<struct OptionIdKind>;
using SpellId = Id<struct SpellIdKind>;
using TestId = Id<struct TestIdKind>;
using PhaseId = Id<struct PhaseIdKind>;
using RulingId = Id<struct RulingIdKind>;

/// The options that are on.
using Options = QList<OptionId>;
/// The tags that a unit carries, each with its number (1 where it has none).
using TagCounts = QMap<TagId, int>;

} // namespace vaward
