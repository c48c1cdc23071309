#pragma once

#include "forms/paper/sheets/PackSource.h"
#include "rules/summary/CombatSummary.h"
#include "rules/summary/FieldSummary.h"

namespace vaward::paper {

/// What the quick reference says, before it is laid out.
struct QuickContent
{
    struct Type
    {
        UnitType type;
        QString name;
        QString remark;
    };

    QString title;
    QString subtitle;
    QList<Reminder> steps;
    QList<Type> chart;
    /// What qualities and classes do to the chart's figures.
    QList<SummaryRow> figureChanges;
    QList<Reminder> movement;
    /// Nothing where nobody shoots.
    std::optional<CombatSummary> shooting;
    CombatSummary melee;
    SummaryTable saves;
    QList<TerrainSummary> terrain;
    SummaryTable morale;
    QList<RollSummary> tests;
    QList<Reminder> others;
    QList<Reminder> house;
    QString credits;
    /// A rule has been left out, and not just a repetition or an explanation.
    bool lacksRules = false;
};

QuickContent quickContent(const PackSource &source, const RuleScope &scope);

/// Makes it shorter by one step, where `step` counts from 0: first go notes, what is said twice and
/// explanations, and then the ends of long lists and texts. It returns false when there is no further step.
bool abridge(QuickContent &content, int step);

} // namespace vaward::paper
