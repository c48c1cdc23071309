#pragma once

#include "forms/paper/sheets/Scope.h"

namespace vaward::paper {

/// Makes one side's cards. They are dealt to its players, so they tell nothing of the enemy's secret troops.
class SideCards
{
public:
    SideCards(const PackSource &source, SideId side);

    QList<Card> characters() const;
    QList<Card> spells() const;
    /// Units that are alike in name, division, type, quality and traits may share one.
    QList<Card> units() const;
    /// One for each monster that may yet be summoned.
    QList<Card> monsters() const;

private:
    Card unitCard(const PrintedPieces &alike) const;

    const PackSource &m_source;
    SideId m_side;
    CardLook m_look;
    Audience m_readers;
    RuleScope m_scope;
    QList<TroopKind> m_enemies;
};

} // namespace vaward::paper
