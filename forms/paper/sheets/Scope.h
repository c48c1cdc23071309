#pragma once

#include "forms/paper/sheets/PackSource.h"
#include "rules/summary/RuleScope.h"

namespace vaward::paper {

/// Who reads what lies on the table. In the host's pack that is both players.
Audience tableReaders(const PackSource &source);

/// What can arise, as far as `readers` may know. With `anyEnemy`, an army that is printed alone may meet
/// every type of the rules.
RuleScope scopeOf(const PackSource &source, Audience readers, bool anyEnemy = true);

/// Units that roll alike.
struct TroopKind
{
    QString name;
    Troops troops;
    /// Its name without its traits.
    QString typeName;
};

/// Of a side, in the order of the chart; the rules' own types for a side with no army. Without traits, a kind
/// is a type.
QList<TroopKind> troopKinds(const PackSource &source, SideId side, Audience readers, bool withTraits);

} // namespace vaward::paper
