#include "model/report/Chronicle.h"

#include "model/game/state/PieceWords.h"
#include "model/report/MoraleGauge.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

constexpr int mostVictors = 3;
constexpr int mostDeeds = 2;
/// More units than this are counted, and not named.
constexpr int mostNamed = 4;
constexpr int mostTurningPoints = 2;
/// An army that is no further than this from breaking is said to be near it.
constexpr int nearToBreaking = 3;

/// The side that has more of its morale left, as a share.
std::optional<SideId> sideAhead(const GameState &state)
{
    const MoraleGauge a = gaugeOf(state.rules(), state.morale(SideId::A));
    const MoraleGauge b = gaugeOf(state.rules(), state.morale(SideId::B));
    const int lead = a.left * b.whole - b.left * a.whole;
    return lead == 0 ? std::nullopt : std::optional(lead > 0 ? SideId::A : SideId::B);
}

/// Tells one turn from the difference of two states, and from the steps between them.
class TurnTeller
{
public:
    TurnTeller(const GameState &before, const GameState &after, const QList<ToldStep> &steps)
        : m_before(before), m_after(after)
    {
        for (const ToldStep &step : steps)
            m_blows += step.blows;
        m_blows.removeIf([&](const Blow &blow) {
            return std::max(blow.by.place(), blow.on.place()) >= after.pieces.size();
        });

        tellOfArrivals();
        tellOfDeeds(steps);
        tellOfLosses();
        if (weight == 0)
            tellOfFighting();
        tellOfCharacters();
        tellOfGround();
        tellOfMorale();
    }

    QStringList sentences;
    /// How much has changed: one for a unit lost, and two for a character or an objective.
    int weight = 0;

private:
    Place placeBefore(const Piece &piece) const
    {
        return piece.id.place() < m_before.pieces.size() ? m_before[piece.id].place : Place::Waiting;
    }
    bool isNewlyLost(const Piece &piece) const { return isLost(piece.place) && !isLost(placeBefore(piece)); }
    QString name(SideId side) const { return sideName(m_after, side).shown(); }

    QString name(PieceId id) const
    {
        return m_after[id].isUnit() ? pieceTitle(m_after, m_after[id]) : labelOf(m_after, id).shown();
    }

    QString names(const Pieces &units) const
    {
        if (units.size() > mostNamed)
            return Tr::tr("%n unit(s)", nullptr, int(units.size()));
        QStringList titles;
        for (const PieceId unit : units)
            titles.append(name(unit));
        return joinedWithAnd(titles);
    }

    Pieces unitsWhere(SideId side, const std::function<bool(const Piece &)> &wanted) const
    {
        return m_after.piecesWhere(
            [&](const Piece &each) { return each.side == side && each.isUnit() && wanted(each); });
    }

    void tellOfArrivals()
    {
        for (const SideId side : bothSides) {
            const Pieces come = unitsWhere(side, [&](const Piece &unit) {
                return placeBefore(unit) == Place::Waiting && unit.place != Place::Waiting
                       && unit.place != Place::TakenOut && !unit.conjured;
            });
            if (!come.isEmpty())
                sentences.append(Tr::tr("Reinforcements reached %1: %2.").arg(name(side), names(come)));
        }
    }

    /// Spells are cast in every turn, so only the one of which most came is told.
    void tellOfDeeds(const QList<ToldStep> &steps)
    {
        static const QStringList verbs{"raise", "challenge", "infiltrate"};
        const auto effect = [](const ToldStep &step) {
            const bool worked =
                step.verb == "cast" && !step.account.news.contains(Message::tr("The spell fails."));
            return worked ? 1 + step.account.news.size() : 0;
        };
        const auto spell = std::ranges::max_element(steps, {}, effect);
        int told = 0;
        for (const ToldStep &step : steps) {
            if ((&step == &*spell && effect(step) > 0) || (verbs.contains(step.verb) && ++told <= mostDeeds))
                sentences.append(step.account.title.shown() + '.');
        }
    }

    void tellOfLosses()
    {
        Pieces victors;
        for (const Blow &blow : std::as_const(m_blows)) {
            if (isKill(blow) && !victors.contains(blow.by) && victors.size() < mostVictors)
                victors.append(blow.by);
        }
        Pieces told;
        for (const PieceId victor : std::as_const(victors)) {
            Pieces victims;
            for (const Blow &blow : std::as_const(m_blows)) {
                if (blow.by == victor && isKill(blow) && !told.contains(blow.on)) {
                    victims.append(blow.on);
                    told.append(blow.on);
                }
            }
            if (!victims.isEmpty())
                sentences.append(Tr::tr("%1 destroyed %2.").arg(name(victor), names(victims)));
        }
        for (const SideId side : bothSides) {
            Pieces lost = unitsWhere(side, [&](const Piece &unit) { return isNewlyLost(unit); });
            const qsizetype all = lost.size();
            weight += int(all);
            lost.removeIf([&](PieceId unit) { return told.contains(unit); });
            if (!lost.isEmpty())
                sentences.append((lost.size() < all ? Tr::tr("%1 also lost %2.") : Tr::tr("%1 lost %2."))
                                     .arg(name(side), names(lost)));
        }
    }

    bool isKill(const Blow &blow) const
    {
        return blow.destroys && m_after[blow.on].isUnit() && isNewlyLost(m_after[blow.on]);
    }

    /// For a turn in which no unit was lost.
    void tellOfFighting()
    {
        if (m_after.hidesHits()) {
            if (!m_blows.isEmpty())
                sentences.append(Tr::tr("There was fighting, but no unit broke."));
            return;
        }
        const auto heaviest = std::ranges::max_element(m_blows, {}, &Blow::hits);
        if (heaviest != m_blows.end() && heaviest->hits > 0) {
            sentences.append((heaviest->kind == CombatKind::Melee
                                  ? Tr::tr("The hardest fighting was between %1 and %2.")
                                  : Tr::tr("The shooting of %1 told most, on %2."))
                                 .arg(name(heaviest->by), name(heaviest->on)));
            return;
        }
        const auto newHits = [&](const Piece &was) {
            return was.id.place() < m_after.pieces.size() ? m_after[was.id].hits - was.hits : 0;
        };
        const auto worst = std::ranges::max_element(m_before.pieces, {}, newHits);
        if (worst != m_before.pieces.end() && newHits(*worst) > 0)
            sentences.append(
                Tr::tr("%1 suffered most, with %n hit(s).", nullptr, newHits(*worst)).arg(name(worst->id)));
        else if (!m_blows.isEmpty())
            sentences.append(Tr::tr("There was fighting, but no unit broke."));
    }

    void tellOfCharacters()
    {
        for (const Piece &piece : m_after.pieces) {
            if (piece.isUnit() || !isNewlyLost(piece))
                continue;
            weight += 2;
            sentences.append((piece.place == Place::Captured ? Tr::tr("%1 was captured.")
                              : piece.place == Place::Routed ? Tr::tr("%1 fled.")
                                                             : Tr::tr("%1 fell."))
                                 .arg(name(piece.id)));
        }
        for (const Piece &piece : m_after.pieces) {
            const bool ledBefore =
                piece.id.place() < m_before.pieces.size() && m_before[piece.id].succeeds == piece.succeeds;
            if (piece.succeeds && !ledBefore && *piece.succeeds >= 0
                && *piece.succeeds < m_after.game().divisions().size())
                sentences.append(Tr::tr("%1 took command of %2.")
                                     .arg(name(piece.id), divisionName(m_after, *piece.succeeds).shown()));
        }
    }

    void tellOfGround()
    {
        for (const SideId side : bothSides) {
            QStringList won;
            for (const Objective &objective : m_after.scenario().objectives) {
                if (m_after.holderOf(objective.id) == side && m_before.holderOf(objective.id) != side)
                    won.append(Tr::tr("“%1”").arg(objective.name));
            }
            weight += 2 * int(won.size());
            if (!won.isEmpty())
                sentences.append(Tr::tr("%1 gained %2.").arg(name(side), joinedWithAnd(won)));
            const Pieces gone = unitsWhere(side, [&](const Piece &unit) {
                return unit.place == Place::Exited && placeBefore(unit) != Place::Exited;
            });
            if (!gone.isEmpty())
                sentences.append(Tr::tr("%1 got %2 off the table.").arg(name(side), names(gone)));
        }
    }

    void tellOfMorale()
    {
        const auto left = [](const GameState &state, SideId side) {
            return state.morale(side).toBreak.value_or(0);
        };
        QStringList pressed;
        int nearest = nearToBreaking;
        for (const SideId side : bothSides) {
            const int now = left(m_after, side);
            if (now <= 0 || now > nearest || now >= left(m_before, side)
                || gaugeOf(m_after.rules(), m_after.morale(side)).countsUnits)
                continue;
            if (std::exchange(nearest, now) != now)
                pressed.clear();
            pressed.append(name(side));
        }
        if (!pressed.isEmpty() && !m_after.isOver())
            sentences.append(
                Tr::tr("That left %1 only %n {loss|losses} from the break point.", nullptr, nearest)
                    .arg(joinedWithAnd(pressed)));
    }

    const GameState &m_before;
    const GameState &m_after;
    QList<Blow> m_blows;
};

} // namespace

QList<TurnTale> chronicleOf(const QList<GameState> &turnEnds, const QList<ToldStep> &steps)
{
    QMap<int, QList<ToldStep>> byTurn;
    for (const ToldStep &step : steps)
        byTurn[step.account.turn].append(step);

    QList<TurnTale> tales;
    QList<int> weights;
    std::optional<SideId> wasAhead;
    for (int turn = 1; turn < turnEnds.size(); ++turn) {
        GameState after = turnEnds[turn];
        // What was hidden at the time is told once the game shows it, and the other way round.
        after.hitsHidden = turnEnds.last().hidesHits();
        TurnTeller teller(turnEnds[turn - 1], after, byTurn.value(turn));
        const std::optional<SideId> ahead = sideAhead(after);
        if (ahead && wasAhead && ahead != wasAhead && !after.isOver()) {
            teller.sentences.append(
                Tr::tr("The advantage passed to %1.").arg(sideName(after, *ahead).shown()));
            teller.weight *= 2;
        }
        wasAhead = ahead ? ahead : wasAhead;
        tales.append({teller.sentences});
        weights.append(turn + 1 < turnEnds.size() ? teller.weight : 0);
    }
    for (int found = 0; found < mostTurningPoints && !weights.isEmpty(); ++found) {
        const qsizetype heaviest = std::ranges::max_element(weights) - weights.begin();
        tales[heaviest].isTurningPoint |= std::exchange(weights[heaviest], 0) > 0;
        // The next turn's map, or the last one's, would look much the same.
        for (const qsizetype beside : {heaviest - 1, heaviest + 1}) {
            if (beside >= 0 && beside < weights.size())
                weights[beside] -= weights[beside] / 2;
        }
    }
    return tales;
}

} // namespace vaward
