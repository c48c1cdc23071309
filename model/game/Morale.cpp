#include "model/game/Morale.h"

#include "rules/morale/BreakPoint.h"

namespace vaward {
namespace {

void countPieces(Morale &morale, const GameState &state, SideId side)
{
    for (const Piece &piece : state.pieces()) {
        if (piece.side != side || piece.conjured || piece.place == Place::Waiting
            || piece.place == Place::TakenOut)
            continue;
        morale.units += int(piece.isUnit());
        morale.unitsLost += int(piece.isUnit() && isLost(piece.place));
        morale.leadersLost += int(piece.leader && isLost(piece.place));
    }
}

void addCaption(Morale &morale, BreakRule::Kind kind)
{
    const bool counts = morale.level && kind != BreakRule::Kind::RollsEachLoss;
    if (morale.broken) {
        morale.caption =
            kind == BreakRule::Kind::StopsAttacking ? Message::tr("May not attack") : Message::tr("Broken");
    } else if (!counts) {
        morale.figure = morale.units - morale.unitsLost;
        morale.caption = Message::tr("in the field");
    } else if (kind == BreakRule::Kind::RollsEachTurn && morale.toBreak == 0) {
        morale.caption = Message::tr("Rolls each turn");
    } else {
        morale.figure = morale.toBreak;
        morale.caption = kind == BreakRule::Kind::RollsEachTurn ? Message::tr("from testing")
                                                                : Message::tr("from breaking");
    }
}

} // namespace

Morale moraleOf(const Scenario &scenario, const GameState &state, SideId side)
{
    const BreakRule &rule = scenario.rules->breakRule;
    const int bonus = scenario.side(side).moraleBonus;
    Morale morale;
    countPieces(morale, state, side);
    morale.level = breakPoint(rule, state.options, morale.units, bonus);

    int losses = morale.unitsLost;
    QList<Message> causes;
    if (morale.unitsLost > 0)
        causes.append(Message::tr("%n unit(s) lost", nullptr, morale.unitsLost));
    if (rule.leadersCount && morale.leadersLost > 0) {
        losses += morale.leadersLost;
        causes.append(Message::tr("%n leader(s) lost", nullptr, morale.leadersLost));
    }
    for (const Objective &objective : scenario.objectives) {
        const std::optional<SideId> holder = state.holderOf(objective.id);
        if (holder == side)
            morale.points += objective.points;
        if (holder == enemyOf(side) && objective.morale != 0) {
            losses += objective.morale;
            causes.append(Message::tr("%1 (%2)").arg(objective.name).arg(objective.morale));
        }
    }

    const bool rolls =
        rule.kind == BreakRule::Kind::RollsEachTurn || rule.kind == BreakRule::Kind::RollsEachLoss;
    if (morale.level)
        morale.toBreak = std::max(0, *morale.level - losses);
    morale.broken = state.of(side).routed || (!rolls && morale.toBreak == 0 && morale.units > 0);
    addCaption(morale, rule.kind);

    if (causes.isEmpty())
        morale.working = moraleAccount(*scenario.rules, state.options, morale.units, bonus).sentence();
    else if (morale.level && rule.kind != BreakRule::Kind::RollsEachLoss)
        morale.working = Message::tr("%1, less %2").arg(*morale.level).arg(Message::list(causes));
    else
        morale.working = Message::list(causes);
    return morale;
}

} // namespace vaward
