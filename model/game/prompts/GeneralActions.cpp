#include "model/game/Command.h"
#include "model/game/GameSession.h"
#include "model/game/prompts/Offers.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

QList<Action> arrivalActions(const Battle &battle)
{
    QList<Action> actions;
    for (const Reinforcement &each : battle.scenario.reinforcements) {
        const QList<const Piece *> waiting = battle.waitingIn(each.id);
        if (waiting.isEmpty())
            continue;
        const QString code = reinforcementCode(battle.scenario, each.id);
        actions.append({each.secret
                            ? Tr::tr("%1: secret troops (%2)").arg(letterOf(waiting.first()->side), code)
                            : Tr::tr("%1: %2").arg(letterOf(waiting.first()->side),
                                                   troopsText(battle.scenario, each.troops)),
                        "arrive " + code});
    }
    for (const SideId side : bothSides)
        actions.append({Tr::tr("New units for %1…").arg(battle.sideName(side).shown()),
                        sideCommand("reinforce", side),
                        {{Target::Kind::Text, Tr::tr("Type the units, such as “2 infantry”")}}});
    return actions;
}

QList<Action> optionActions(const Battle &battle)
{
    QList<Action> actions;
    const auto addSwitch = [&](const QString &name, const QString &command, bool isOn) {
        actions.append({(isOn ? Tr::tr("Turn off: %1") : Tr::tr("Turn on: %1")).arg(name),
                        command + (isOn ? " off" : " on")});
    };
    for (const Option &option : battle.rules().options)
        addSwitch(option.name.shown(), "option " + commandWord(option.id.text()),
                  battle.state.options.contains(option.id));
    for (const SideId side : bothSides) {
        if (battle.rules().breakRule.kind == BreakRule::Kind::RollsEachLoss && battle.morale(side).level)
            actions.append(
                {Tr::tr("%1’s morale dice").arg(letterOf(side)) + u'…',
                 sideCommand("moraledice", side),
                 {{Target::Kind::Number, Tr::tr("Dice rolled at each loss"), {}, mostMoraleDice}}});
    }
    addSwitch(Tr::tr("Solo play"), "solo", battle.state.solo);
    return actions;
}

QList<Action> turnActions(const Battle &battle)
{
    const GameState &state = battle.state;
    const SideId other = enemyOf(state.side);
    QList<Action> actions{{Tr::tr("Turn number…"),
                           "turn",
                           {{Target::Kind::Number, Tr::tr("Which turn is it?"), {}, limits::turns}}},
                          {Tr::tr("Moving side: %1").arg(battle.sideName(other).shown()),
                           QString("turn %1 %2").arg(state.turn).arg(letterOf(other))}};
    if (state.side == state.first)
        actions.append(
            {Tr::tr("First move: %1").arg(battle.sideName(other).shown()), sideCommand("first", other)});
    for (const Phase &phase : battle.phases()) {
        if (phase.id != state.phase)
            actions.append(
                {Tr::tr("Phase: %1").arg(phase.name.shown()), "phase " + commandWord(phase.id.text())});
    }
    return actions;
}

QList<Action> divisionActions(const Battle &battle)
{
    QList<Action> actions;
    for (const SideId side : bothSides) {
        const QList<int> divisions = battle.divisionsOf(side);
        for (qsizetype place = 0; place < divisions.size() && divisions.size() > 1; ++place) {
            const auto hasAny = [&](Place wanted) {
                return std::ranges::any_of(battle.state.pieces(), [&](const Piece &each) {
                    return each.division == divisions[place] && each.place == wanted;
                });
            };
            const QString name =
                QString(letterOf(side)) + " · " + battle.divisionName(divisions[place]).shown();
            const QString number = ' ' + QString::number(place + 1);
            if (hasAny(Place::Table))
                actions.append({Tr::tr("Take out %1").arg(name), sideCommand("takeout", side) + number});
            if (hasAny(Place::TakenOut))
                actions.append({Tr::tr("Put back %1").arg(name), sideCommand("putback", side) + number});
        }
    }
    return actions;
}

QList<Action> endingActions(const Battle &battle)
{
    QList<Action> actions = judgedVictories(battle);
    for (const SideId side : bothSides)
        actions.append(
            {Tr::tr("Concede for %1").arg(battle.sideName(side).shown()), sideCommand("concede", side)});
    return actions << Action{Tr::tr("A draw"), "draw"} << Action{Tr::tr("Out of time"), "time"}
                   << Action{Tr::tr("Rematch"), "rematch"}
                   << Action{Tr::tr("Rematch, sides swapped"), "rematch swapped"};
}

} // namespace

QList<Action> GameSession::generalActions() const
{
    const Battle now = battle();
    QList<Action> actions{
        {Tr::tr("Add a note…"), "note", {{Target::Kind::Text, Tr::tr("A line for the log")}}}};
    if (m_state.isOver())
        actions.append({Tr::tr("Play on"), "playon"});
    const auto addGroup = [&](const QString &group, const QList<Action> &members) {
        for (const Action &member : members)
            actions.append({member.label, member.command, member.targets, group});
    };
    addGroup(Tr::tr("Reinforcements"), arrivalActions(now));
    addGroup(Tr::tr("Options"), optionActions(now));
    addGroup(Tr::tr("Set the turn"), turnActions(now));
    addGroup(Tr::tr("Divisions"), divisionActions(now));
    addGroup(Tr::tr("End the game"), endingActions(now));
    return actions;
}

} // namespace vaward
