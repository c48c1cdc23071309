#include "model/report/BattleReport.h"

#include "model/game/session/GameSession.h"
#include "model/game/state/MoraleText.h"
#include "model/game/state/PieceWords.h"
#include "model/game/state/Players.h"
#include "model/game/state/RaisedUnits.h"
#include "model/game/state/VerdictText.h"
#include "model/opponent/StanceWords.h"
#include "model/report/BattleSections.h"
#include "model/report/Honours.h"
#include "model/report/MoraleGauge.h"
#include "model/report/Story.h"
#include "model/report/Whereabouts.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"
#include "rules/battle/Queries.h"

#include <QDate>
#include <QLocale>

#include <cmath>

namespace vaward {
namespace {

/// Luck within this many hits of what was expected is called even.
constexpr double evenLuck = 0.5;

QString resultText(const GameState &state)
{
    if (!state.result)
        return Tr::tr("The battle is still being fought, in turn %1.").arg(state.turn);
    return verdictText(state).shown();
}

ReportSection lossesSection(const GameSession &session)
{
    ReportTable table{{Tr::tr("Side"), Tr::tr("Units"), Tr::tr("Units lost"), Tr::tr("Morale")}};
    const bool points = std::ranges::any_of(session.scenario().objectives, &Objective::points);
    if (points)
        table.headings.append(Tr::tr("Points"));
    ReportSection section{Tr::tr("Losses")};
    for (const SideId side : bothSides) {
        const Morale &morale = session.state().morale(side);
        const MoraleText text = moraleText(session.state(), side);
        const QString figure = text.figure ? QString::number(*text.figure) + ' ' : QString();
        table.rows.append({sideTitle(session.scenario(), side), QString::number(morale.units),
                           QString::number(morale.unitsLost), figure + text.caption.shown()});
        if (points)
            table.rows.last().append(QString::number(morale.points));
        QStringList lost;
        for (const Piece &piece : session.state().pieces) {
            if (piece.side == side && isLost(piece.place))
                lost.append(pieceTitle(session.state(), piece));
        }
        const QString name = session.scenario().side(side).shownName();
        section.items.append(lost.isEmpty() ? Tr::tr("%1 lost nothing.").arg(name)
                                            : Tr::tr("%1 lost %2.").arg(name, joinedWithAnd(lost)));
    }
    section.table = table;
    return section;
}

ReportSection moraleSection(const GameSession &session, const QList<GameState> &turnEnds)
{
    const Scenario &scenario = session.scenario();
    const bool breaks = std::ranges::all_of(turnEnds, [&](const GameState &state) {
        return !gaugeOf(session.rules(), state.morale(SideId::A)).countsUnits;
    });
    MoraleChart chart{breaks ? Tr::tr("The losses that each army could still bear, at the end of each turn.")
                             : Tr::tr("The units that each army had left, at the end of each turn.")};
    for (const GameState &state : turnEnds)
        chart.turns.append(chart.turns.isEmpty() ? Tr::tr("Start") : QString::number(state.turn));
    for (const SideId side : bothSides) {
        MoraleLine &line = chart.lines[size_t(side)];
        line = {sideTitle(scenario, side), scenario.side(side).colour};
        for (const GameState &state : turnEnds) {
            const Morale &morale = state.morale(side);
            line.values.append(breaks ? morale.toBreak.value_or(0) : morale.units - morale.unitsLost);
        }
    }
    return {.heading = Tr::tr("Morale"), .paragraphs = {chart.measure}, .chart = chart};
}

QString luckText(double difference)
{
    const QString amount = QLocale().toString(std::abs(difference), 'f', 1);
    if (std::abs(difference) < evenLuck)
        return Tr::tr("as expected");
    return difference > 0 ? Tr::tr("lucky by %1").arg(amount) : Tr::tr("unlucky by %1").arg(amount);
}

ReportSection luckSection(const GameSession &session, const QList<ToldStep> &steps)
{
    ReportSection section{Tr::tr("Luck")};
    if (session.state().hidesHits()) {
        section.paragraphs.append(Tr::tr("The hits are hidden until the game is over."));
        return section;
    }
    ReportTable table{
        {Tr::tr("Side"), Tr::tr("Combats"), Tr::tr("Hits scored"), Tr::tr("Hits expected"), Tr::tr("Luck")}};
    int allRolls = 0;
    for (const SideId side : bothSides) {
        Luck total;
        int rolls = 0;
        for (const ToldStep &step : steps) {
            for (const Luck &luck : step.account.luck) {
                if (luck.side != side)
                    continue;
                total.hits += luck.hits;
                total.expected += luck.expected;
                ++rolls;
            }
        }
        allRolls += rolls;
        // Rounded once, so that the columns add up.
        total.expected = std::round(total.expected * 10) / 10;
        table.rows.append({sideTitle(session.scenario(), side), QString::number(rolls),
                           QString::number(total.hits), QLocale().toString(total.expected, 'f', 1),
                           luckText(total.hits - total.expected)});
    }
    section.paragraphs.append(
        allRolls > 0 ? Tr::tr("Only hits that were rolled and took effect count, not those marked by hand.")
                     : Tr::tr("No combat was fought with the tracker’s dice panel."));
    if (allRolls > 0)
        section.table = table;
    return section;
}

QString endOf(const GameState &state, const Piece &piece)
{
    if (!piece.isOnTable() || state.hidesHits() || !piece.fights())
        return whereabouts(piece);
    return Tr::tr("%1 of %2").arg(piece.left()).arg(piece.strength);
}

/// "Sweet Lips (Artillery, Elite)".
QString describedName(const GameSession &session, const Piece &piece)
{
    const QString name = session.state().identity(piece).name.shown();
    const QStringList details = piece.isUnit() ? unitDetails(session.state(), piece) : QStringList();
    return details.isEmpty() ? name : name + " (" + details.join(", ") + ')';
}

ReportSection objectivesSection(const GameSession &session)
{
    ReportTable table{{Tr::tr("Objective"), Tr::tr("At the end")}};
    for (const Objective &objective : session.scenario().objectives) {
        const std::optional<SideId> holder = session.state().holderOf(objective.id);
        table.rows.append({objective.name, holder ? sideTitle(session.scenario(), *holder) : "–"});
    }
    return {.heading = Tr::tr("Objectives"), .table = table};
}

QString subtitleOf(const GameSession &session)
{
    return dotted({QLocale().toString(QDate::fromString(session.game().date, Qt::ISODate)),
                   session.rules().name.shown(),
                   session.rules().optionNames(session.state().options()).join(", "),
                   Tr::tr("%n turn(s)", nullptr, session.state().turn)});
}

/// Without the columns in which no row has anything.
ReportTable withoutBlankColumns(ReportTable table)
{
    for (qsizetype column = table.headings.size(); column-- > 0 && !table.rows.isEmpty();) {
        if (std::ranges::any_of(table.rows,
                                [column](const QStringList &row) { return !row[column].isEmpty(); }))
            continue;
        table.headings.removeAt(column);
        for (QStringList &row : table.rows)
            row.removeAt(column);
    }
    return table;
}

ReportSection briefingSection(const GameState &state)
{
    const Scenario &scenario = state.scenario();
    ReportSection section{Tr::tr("Briefing")};
    section.paragraphs = scenario.briefing.trimmed().split('\n', Qt::SkipEmptyParts);
    if (!scenario.victory.isEmpty())
        section.items = victoryTexts(scenario);
    for (const SideId side : bothSides) {
        if (const QString secret = scenario.side(side).briefing.simplified();
            state.isOver() && !secret.isEmpty())
            section.paragraphs.append(
                Tr::tr("Known only to %1: %2").arg(sideName(state, side).shown(), secret));
    }
    return section;
}

ReportSection playersSection(const GameState &state)
{
    ReportTable table{
        {Tr::tr("Player"), Tr::tr("Side"), Tr::tr("Troops"), Tr::tr("Secret aim"), Tr::tr("Style")}};
    for (const SideId side : bothSides) {
        const QString title = sideTitle(state.scenario(), side);
        for (const Player &player : state.scenario().players) {
            const auto isTheirs = [&](const Piece &unit) { return state.playerOf(unit) == &player; };
            if (player.side == side)
                table.rows.append({player.name, title, commandText(state, isTheirs),
                                   state.isOver() ? player.aim : QString(), QString()});
        }
        if (const std::optional<Opponent> &opponent = state.opponents[side]) {
            const auto isIts = [&](const Piece &unit) {
                return unit.side == side && opponent->commands(unit);
            };
            table.rows.append({Tr::tr("Vaward’s commander"), title, commandText(state, isIts), QString(),
                               styleText(state, *opponent)});
        }
    }
    return {.heading = Tr::tr("Players"), .table = withoutBlankColumns(table)};
}

ReportSection forceSection(const GameSession &session, SideId side)
{
    const GameState &state = session.state();
    ReportTable table{{Tr::tr("No."), Tr::tr("Unit or character"), Tr::tr("Division"), Tr::tr("Player"),
                       Tr::tr("At the end")}};
    for (const Piece &piece : state.pieces) {
        if (piece.side != side || (isSecret(state.setup(), piece) && !state.isOver()))
            continue;
        table.rows.append({shownCode(state, piece.id), describedName(session, piece),
                           state.game().divisions()[piece.division].name.shown(),
                           playersOf(state, Pieces{piece.id}).value(0), endOf(state, piece)});
    }
    return {
        .heading = sideTitle(session.scenario(), side), .minor = true, .table = withoutBlankColumns(table)};
}

QList<ReportSection> logSections(const Scenario &scenario, const QList<ToldStep> &steps)
{
    QList<ReportSection> sections{{Tr::tr("Appendix: the full log")}};
    for (const ToldStep &step : steps) {
        if (step.onlyMovesOn)
            continue;
        const QString heading =
            dotted({Tr::tr("Turn %1").arg(step.account.turn), scenario.side(step.account.side).shownName()});
        if (heading != sections.last().heading)
            sections.append({.heading = heading, .minor = true});
        sections.last().items.append(step.account.line());
    }
    if (sections.size() == 1)
        sections.first().paragraphs.append(Tr::tr("Nothing has happened yet."));
    return sections;
}

} // namespace

int MoraleChart::highest() const
{
    int most = 1;
    for (const int value : lines[0].values + lines[1].values)
        most = std::max(most, value);
    return most;
}

ReportTable MoraleChart::asTable() const
{
    ReportTable table{{Tr::tr("Turn"), lines[0].name, lines[1].name}};
    for (int turn = 0; turn < turns.size(); ++turn) {
        table.rows.append(
            {turns[turn], QString::number(lines[0].values[turn]), QString::number(lines[1].values[turn])});
    }
    return table;
}

BattleReport reportOf(const GameSession &session)
{
    const QList<ToldStep> steps = storyOf(session);
    BattleReport report{session.game().name, subtitleOf(session), resultText(session.state())};
    const GameState &state = session.state();
    const QList<GameState> turnEnds = session.turnEnds();
    QList<ReportSection> &sections = report.sections;
    if (const ReportSection briefing = briefingSection(state);
        !briefing.paragraphs.isEmpty() || !briefing.items.isEmpty())
        sections.append(briefing);
    if (const ReportSection players = playersSection(state); !players.table->rows.isEmpty())
        sections.append(players);
    sections += battleSections(session, turnEnds, steps);
    if (const QStringList units = bestAndWorst(turnEnds, steps); !units.isEmpty() && !state.hidesHits())
        sections.append({.heading = Tr::tr("Best and worst"), .paragraphs = units});
    sections.append(lossesSection(session));
    if (!session.scenario().objectives.isEmpty())
        sections.append(objectivesSection(session));
    sections += QList<ReportSection>{moraleSection(session, turnEnds),
                                     luckSection(session, steps),
                                     {Tr::tr("Forces")},
                                     forceSection(session, SideId::A),
                                     forceSection(session, SideId::B)};
    report.appendix = logSections(session.scenario(), steps);
    return report;
}

} // namespace vaward
