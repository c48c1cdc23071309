#include "model/game/commands/Removables.h"
#include "model/game/prompts/Offers.h"
#include "model/scenario/ScenarioText.h"
#include "rules/base/Tr.h"
#include "rules/battle/Queries.h"

namespace vaward {
namespace {

/// Gathers what may be done with one piece.
class PieceMenu
{
public:
    PieceMenu(const GameState &state, const Piece &piece) : m_state(state), m_piece(piece), m_id(piece.id) {}

    QList<Action> actions()
    {
        if (m_piece.isOnTable()) {
            addHits();
            addMoves();
            m_piece.isUnit() ? addUnitActions() : addCharacterActions();
            addSpells();
            addMarkers();
        } else if (!isBound()) {
            add(Tr::tr("Arrives"), order::Arrive{{}, {m_id}});
        }
        addRepairs();
        return m_actions;
    }

private:
    /// Unless it cannot be done at all.
    void add(const QString &label, const Order &order)
    {
        if (isPossible(m_state, order))
            m_actions.append({label, {order}, {}, m_group});
    }

    void addIfAllowed(const QString &label, const Order &order)
    {
        if (isAllowed(m_state, order))
            add(label, order);
    }

    /// With those of `candidates` to choose from for which it can be done, unless there is none.
    void add(const QString &label, const Order &open, const QString &prompt, Pieces candidates)
    {
        candidates.removeIf([&](PieceId each) {
            return !isPossible(m_state, *completed({open}, {{each}}, m_state).order());
        });
        if (!candidates.isEmpty())
            m_actions.append({label, {open}, {pieceTarget(prompt, candidates)}, m_group});
    }

    bool has(Routine::Kind kind) const { return m_state.routine(kind) != nullptr; }
    bool isBound() const { return m_piece.sharesFate() && m_piece.with; }
    Pieces enemies() const { return m_state.unitsOf(enemyOf(m_piece.side)); }

    void addHits()
    {
        add(m_piece.isUnit() || m_piece.strength > 1 ? Tr::tr("Hit") : Tr::tr("Killed"), order::Hit{m_id});
        if (!m_state.hidesHits())
            add(Tr::tr("Heal"), order::Heal{m_id});
    }

    void addMoves()
    {
        if (!m_piece.fights())
            return;
        if (!m_piece.has(Deed::Moved))
            add(has(Routine::Kind::VariableMove) ? Tr::tr("Roll its move") : Tr::tr("Has moved"),
                order::Move{{m_id}});
        if (!m_piece.engaged.isEmpty() && has(Routine::Kind::Retreat))
            add(Tr::tr("Retreat"), order::Retreat{m_id});
        add(Tr::tr("Out of melee"), order::Disengage{m_id});
    }

    void addUnitActions()
    {
        addIfAllowed(Tr::tr("Control check"), order::Control{{.units = {m_id}}});
        addIfAllowed(Tr::tr("Roll again"), order::Reroll{{.units = {m_id}}});
        add(Tr::tr("Rally"), order::Rally{m_id});
        if (has(Routine::Kind::Command) && spendsAmmunition(m_state.setup(), m_piece))
            add(Tr::tr("Switch ammunition"), order::SwitchAmmunition{m_id});
        if (m_piece.with)
            add(Tr::tr("Stand alone"), order::Leave{m_id});
        else if (const auto action = choosing(m_state, Tr::tr("Stand behind…"), order::Join{m_id},
                                              Tr::tr("Choose the front unit"), m_state.unitsOf(m_piece.side)))
            m_actions.append(*action);
        for (const Edge edge : exitsFor(m_state.setup(), m_piece))
            add(Tr::tr("Leaves by the %1").arg(edgeText(edge)), order::Exit{{m_id}, edge});
    }

    void addCharacterActions()
    {
        const bool actsAlone = m_piece.kind == Piece::Kind::Independent;
        if (m_piece.kind != Piece::Kind::Integral || !m_piece.with)
            add(Tr::tr("Join…"), order::Join{m_id}, Tr::tr("Choose the unit to join"),
                m_state.unitsOf(m_piece.side));
        addIfAllowed(Tr::tr("Leave the unit"), order::Leave{m_id});
        addIfAllowed(Tr::tr("Roll for orders"), order::RollOrders{m_id});
        if (m_piece.with) {
            const Pieces rivals = m_state.piecesWhere(
                [&](const Piece &each) { return each.side != m_piece.side && each.with; });
            add(Tr::tr("Challenge…"), order::Challenge{{{m_id}}}, Tr::tr("Choose whom to challenge"), rivals);
            add(Tr::tr("Decline…"), order::Decline{m_id}, Tr::tr("Choose the challenger"), rivals);
        }
        if (!m_piece.engaged.isEmpty())
            add(Tr::tr("Roll for capture"), order::Capture{m_id});
        if (actsAlone && hasEffect(m_state.setup(), m_piece, Tag::Effect::Infiltrates))
            add(m_state.rules().tagWith(Tag::Effect::Infiltrates)->name.shown() + u'…',
                order::Infiltrate{m_id}, Tr::tr("Choose the enemy unit to join"), enemies());
    }

    void addSpells()
    {
        m_group = Tr::tr("Cast");
        const std::span spells = m_state.setup().spellsOf(m_id);
        for (size_t place = 0; place < spells.size(); ++place) {
            const Spell &spell = spells[place].spell;
            const order::Cast cast{m_id, SpellIndex(place)};
            const int left = usesLeft(m_state.setup(), m_piece, cast.spell);
            const QString label = spell.powerful || left == 0
                                      ? Tr::tr("%1 (%2 left)").arg(spell.name.shown(), QString::number(left))
                                      : spell.name.shown();
            if (isCastOnOne(spell))
                add(label, cast, Tr::tr("Choose the target"),
                    m_state.piecesWhere([](const Piece &each) { return !each.sharesFate(); }));
            else
                m_actions.append({label, {cast}, {}, m_group});
        }
    }

    void addMarkers()
    {
        m_group = Tr::tr("Markers");
        for (const Removable &each : removablesOf(m_state, m_piece))
            add((each.isMarker ? Tr::tr("Remove %1") : Tr::tr("Give back %1")).arg(each.name.shown()),
                each.order);
        for (const Tag &tag : m_state.rules().tags) {
            const TagBit bit = m_state.rulebook().bitOf(tag.id);
            if (m_piece.fights() && (tag.kind == Tag::Kind::Status || tag.lasting) && bit
                && !m_piece.fighter.tags.has(bit))
                addIfAllowed(tag.name.shown(),
                             order::AddMarker{m_id, m_state.game().markerNamed(Message::of(tag.name)), bit,
                                              int(tag.isCounted())});
        }
        m_actions.append({Tr::tr("Your own…"),
                          {order::AddMarker{m_id}},
                          {{Target::Kind::Text, Tr::tr("Name the marker")}},
                          m_group});
    }

    void addRepairs()
    {
        m_group = Tr::tr("Put right");
        if (isBound() && !m_state[m_piece.with].isOnTable())
            return;
        if (isPossible(m_state, order::SetHits{m_id}))
            m_actions.append(
                {Tr::tr("Set hits…"),
                 {order::SetHits{m_id, leftOpen}},
                 {{Target::Kind::Number, Tr::tr("How many hits has it taken?"), {}, m_piece.strength}},
                 m_group});
        const auto put = [&](const QString &label, Place place) {
            add(label, order::SetPlace{{m_id}, place});
        };
        if (!m_piece.isOnTable())
            return put(Tr::tr("Back on the table"), Place::Table);
        if (isBound())
            return;
        if (m_piece.isUnit()) {
            add(Tr::tr("In melee with…"), order::Engage{m_id}, Tr::tr("Choose the enemy"), enemies());
            put(Tr::tr("Destroyed"), Place::Destroyed);
        }
        m_piece.isUnit() ? put(Tr::tr("Routed"), Place::Routed) : put(Tr::tr("Captured"), Place::Captured);
        add(Tr::tr("Left the table"), order::Exit{{m_id}});
        put(Tr::tr("Out of the game"), Place::TakenOut);
    }

    const GameState &m_state;
    const Piece &m_piece;
    PieceId m_id;
    QString m_group;
    QList<Action> m_actions;
};

} // namespace

QList<Action> actionsFor(const GameState &state, const Piece &piece)
{
    return PieceMenu(state, piece).actions();
}

} // namespace vaward
