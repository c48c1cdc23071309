#include "model/game/Command.h"
#include "model/game/GameSession.h"
#include "model/game/prompts/Offers.h"
#include "model/game/record/StateFields.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

/// Gathers what may be done with one piece.
class PieceMenu
{
public:
    PieceMenu(const Battle &battle, const Piece &piece) : m_battle(battle), m_piece(piece) {}

    QList<Action> actions()
    {
        if (m_piece.isOnTable()) {
            addHits();
            addMoves();
            m_piece.isUnit() ? addUnitActions() : addCharacterActions();
            addSpells();
            addMarkers();
        } else if (m_piece.place == Place::Waiting && !isBound()) {
            add(Tr::tr("Arrives"), "arrive");
        }
        addRepairs();
        return m_actions;
    }

private:
    /// An action with a target that has nobody to choose is left out.
    void add(const QString &label, const QString &verb, const QString &words = {},
             const QList<Target> &targets = {})
    {
        if (std::ranges::none_of(targets, [](const Target &each) {
                return each.kind == Target::Kind::Pieces && each.codes.isEmpty();
            }))
            m_actions.append({label, (verb + ' ' + m_piece.code + ' ' + words).trimmed(), targets, m_group});
    }

    bool has(Routine::Kind kind) const { return m_battle.routine(kind) != nullptr; }
    bool isBound() const { return m_piece.sharesFate() && !m_piece.with.isEmpty(); }

    QList<const Piece *> otherFriends() const
    {
        QList<const Piece *> units = m_battle.unitsOf(m_piece.side);
        units.removeIf([&](const Piece *each) { return each == &m_piece || each->code == m_piece.with; });
        return units;
    }

    void addHits()
    {
        add(m_piece.isUnit() || m_piece.strength > 1 ? Tr::tr("Hit") : Tr::tr("Killed"), "hit");
        if (m_piece.hits > 0 && !m_battle.state.hidesHits())
            add(Tr::tr("Heal"), "heal");
    }

    void addMoves()
    {
        if (!m_piece.isUnit() && m_piece.kind != Piece::Kind::Independent)
            return;
        if (!m_piece.has(Deed::Moved))
            add(has(Routine::Kind::VariableMove) ? Tr::tr("Roll its move") : Tr::tr("Has moved"), "move");
        if (!m_piece.engaged.isEmpty() && has(Routine::Kind::Retreat))
            add(Tr::tr("Retreat"), "retreat");
        if (!m_piece.engaged.isEmpty())
            add(Tr::tr("Out of melee"), "disengage");
    }

    void addUnitActions()
    {
        if (has(Routine::Kind::Control) && !m_piece.has(Deed::Controlled) && !m_piece.has(Deed::Halted))
            add(Tr::tr("Control check"), "control");
        if (m_piece.has(Deed::Halted) && m_battle.hasSecondRoll(m_piece.side))
            add(Tr::tr("Roll again"), "reroll");
        const bool mayRally = has(Routine::Kind::Command)
                              || (has(Routine::Kind::Rally) && !m_battle.ralliesFor(m_piece).isEmpty());
        if (mayRally && (m_piece.hits > 0 || m_battle.state.hidesHits()))
            add(Tr::tr("Rally"), "rally");
        if (has(Routine::Kind::Command) && m_battle.spendsAmmunition(m_piece))
            add(Tr::tr("Switch ammunition"), "ammunition");
        if (!m_piece.with.isEmpty()) {
            add(Tr::tr("Stand alone"), "leave");
        } else if (m_battle.mayStandInDepth(m_piece) && !m_battle.rearUnitOf(m_piece)) {
            QList<const Piece *> fronts = otherFriends();
            fronts.removeIf([&](const Piece *each) {
                return !each->with.isEmpty() || !m_battle.mayStandInDepth(*each)
                       || m_battle.rearUnitOf(*each);
            });
            add(Tr::tr("Stand behind…"), "join", {}, {pieceTarget(Tr::tr("Choose the front unit"), fronts)});
        }
        for (const VictoryCondition &goal : m_battle.scenario.victory) {
            if (goal.kind == VictoryCondition::Kind::ExitUnits && goal.side != enemyOf(m_piece.side))
                add(Tr::tr("Leaves by the %1").arg(edgeText(goal.edge)), "exit", wordFor(goal.edge));
        }
    }

    void addCharacterActions()
    {
        const bool actsAlone = m_piece.kind == Piece::Kind::Independent;
        if (actsAlone || m_piece.kind == Piece::Kind::Attached
            || (m_piece.sharesFate() && m_piece.with.isEmpty()))
            add(Tr::tr("Join…"), "join", {},
                {pieceTarget(Tr::tr("Choose the unit to join"), otherFriends())});
        if (actsAlone && !m_piece.with.isEmpty())
            add(Tr::tr("Leave the unit"), "leave");
        if (has(Routine::Kind::Orders) && m_piece.leader && !m_piece.has(Deed::Ordered))
            add(Tr::tr("Roll for orders"), "orders");
        if (has(Routine::Kind::Challenge) && !m_piece.with.isEmpty()) {
            const QList<const Piece *> rivals = m_battle.piecesWhere([&](const Piece &each) {
                return !each.isUnit() && each.side != m_piece.side && each.isOnTable()
                       && !each.with.isEmpty();
            });
            add(Tr::tr("Challenge…"), "challenge", {},
                {pieceTarget(Tr::tr("Choose whom to challenge"), rivals)});
            add(Tr::tr("Decline…"), "decline", {}, {pieceTarget(Tr::tr("Choose the challenger"), rivals)});
        }
        if (actsAlone && has(Routine::Kind::Capture) && !m_piece.engaged.isEmpty())
            add(Tr::tr("Roll for capture"), "capture");
        if (const Tag *disguise = actsAlone ? m_battle.effectOn(m_piece, Tag::Effect::Infiltrates) : nullptr)
            add(disguise->name.shown() + u'…', "infiltrate", {},
                {pieceTarget(Tr::tr("Choose the enemy unit to join"),
                             m_battle.unitsOf(enemyOf(m_piece.side)))});
    }

    void addSpells()
    {
        m_group = Tr::tr("Cast");
        for (const Spell *spell : m_battle.spellsOf(m_piece)) {
            const int left = m_battle.usesLeft(m_piece, *spell);
            const QString label = spell->powerful || left == 0
                                      ? Tr::tr("%1 (%2 left)").arg(spell->name.shown(), QString::number(left))
                                      : spell->name.shown();
            QList<Target> targets;
            if (isCastOnOne(*spell))
                targets.append(
                    pieceTarget(Tr::tr("Choose the target"), m_battle.piecesWhere([](const Piece &each) {
                        return each.isOnTable() && !each.sharesFate();
                    })));
            add(label, "cast", commandWord(spell->id.text()), targets);
        }
    }

    void addMarkers()
    {
        m_group = Tr::tr("Markers");
        for (const Removable &each : m_battle.removablesOf(m_piece))
            add((each.isMarker ? Tr::tr("Remove %1") : Tr::tr("Give back %1")).arg(each.name.shown()),
                "unmark", commandWord(each.word));
        const Troops troops = m_battle.troopsOf(m_piece);
        const bool fights = m_piece.isUnit() || m_piece.kind == Piece::Kind::Independent;
        for (const Tag &tag : m_battle.rules().tags) {
            if (fights && (tag.kind == Tag::Kind::Status || tag.lasting) && mayHave(troops.type, tag)
                && !troops.tags.contains(tag.id))
                add(tag.name.shown(), "mark", tag.id.text());
        }
        add(Tr::tr("Your own…"), "mark", {}, {{Target::Kind::Text, Tr::tr("Name the marker")}});
    }

    void addRepairs()
    {
        m_group = Tr::tr("Put right");
        const Piece *unit = isBound() ? m_battle.state.piece(m_piece.with) : nullptr;
        if (unit && !unit->isOnTable())
            return;
        if (m_piece.isOnTable() || m_piece.place == Place::Destroyed)
            add(Tr::tr("Set hits…"), "set", {},
                {{Target::Kind::Number, Tr::tr("How many hits has it taken?"), {}, m_piece.strength}});
        if (!m_piece.isOnTable()) {
            add(Tr::tr("Back on the table"), "place", wordFor(Place::Table));
        } else if (!unit) {
            if (m_piece.isUnit()) {
                add(Tr::tr("In melee with…"), "engage", {},
                    {pieceTarget(Tr::tr("Choose the enemy"), m_battle.unitsOf(enemyOf(m_piece.side)))});
                add(Tr::tr("Destroyed"), "place", wordFor(Place::Destroyed));
            }
            add(m_piece.isUnit() ? Tr::tr("Routed") : Tr::tr("Captured"), "place",
                wordFor(m_piece.isUnit() ? Place::Routed : Place::Captured));
            add(Tr::tr("Left the table"), "exit");
            add(Tr::tr("Out of the game"), "place", wordFor(Place::TakenOut));
        }
    }

    const Battle &m_battle;
    const Piece &m_piece;
    QString m_group;
    QList<Action> m_actions;
};

} // namespace

QList<Action> GameSession::actionsFor(const PieceCode &code) const
{
    const Piece *piece = m_state.piece(code);
    const Battle now = battle();
    return piece ? PieceMenu(now, *piece).actions() : QList<Action>();
}

} // namespace vaward
