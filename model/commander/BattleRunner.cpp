#include "model/commander/BattleRunner.h"

#include "rules/commander/Lookahead.h"

namespace vaward {

/// Seeded dice that keep their faces for a watcher.
class WatchedDice final : public Dice
{
public:
    SeededDice source{0};
    /// Null where nobody watches.
    QList<int> *faces = nullptr;

private:
    int answer(const Roll &roll) override
    {
        int total = 0;
        for (int die = 0; die < roll.count; ++die) {
            const int face = source.nextFace();
            total += roll.isPool() ? int(roll.faces.contains(face)) : face;
            if (faces)
                faces->append(face);
        }
        return total;
    }
};

/// The state and dice of the battle in hand, on which the commander's orders are carried out.
class BattleRunner::Table final : public OrderTaker
{
public:
    explicit Table(std::shared_ptr<const Battlefield> battlefield)
        : m_battlefield(std::move(battlefield)), m_setup(m_battlefield->setup()),
          m_commander(m_setup, m_battlefield->routes(), *this)
    {}

    std::vector<bool> fought;
    std::vector<bool> contested;
    SideId first = SideId::A;

    const State &state() const override { return m_state; }
    Enemy enemy() const override { return Enemy::Simulated; }

    const State &fight(const BattleSeed &seed, BattleWatcher *watcher)
    {
        m_state = m_battlefield->deployed();
        m_dice.source = SeededDice(seed.seed, std::uint64_t(seed.number));
        m_dice.faces = watcher ? &m_faces : nullptr;
        m_watcher = watcher;
        fought.assign(m_state.pieces.size(), false);
        contested.assign(m_setup.objectives.size(), false);
        if (!m_setup.first && !m_state.isTurnOpen() && seed.first != m_state.side)
            take(order::FirstMove{seed.first});
        m_commander.settleFirstMove();
        first = m_state.first;
        const int lastTurn = m_setup.turnLimit > 0 ? m_setup.turnLimit : cutOffTurn;
        for (int half = 0; half < 2 * lastTurn && !m_state.isOver(); ++half) {
            m_commander.settleFirstMove();
            m_commander.follow(seed.looksAhead[m_state.side] ? lookAhead(seed.styles[m_state.side])
                                                             : std::vector<Hint>());
            m_commander.playTurn(seed.styles[m_state.side], mixedInto(seed.seed, std::uint64_t(seed.number)));
            noteContests();
        }
        if (!m_state.isOver())
            take(order::Agree{});
        return m_state;
    }

    bool take(const Order &order) override
    {
        // A card is no die that a command could give.
        if (const auto *draw = std::get_if<order::FirstMove>(&order);
            draw && !draw->side && m_setup.firstMoveRoutine()->kind == Routine::Kind::CardDraw)
            carryOut(order::FirstMove{m_dice.source.drawsFirstOfTwo() ? SideId::A : SideId::B});
        else
            carryOut(order);
        if (const auto *shot = std::get_if<order::Shoot>(&order)) {
            noteFighting(shot->attacker.piece);
        } else if (const auto *melee = std::get_if<order::Melee>(&order)) {
            noteFighting(melee->attacker.piece);
            noteFighting(melee->defender.piece);
        }
        return true;
    }

private:
    void carryOut(const Order &order)
    {
        if (!m_watcher)
            return apply(m_setup, m_state, order, m_dice);
        const State before = m_state;
        m_faces.clear();
        apply(m_setup, m_state, order, m_dice, m_watcher);
        m_watcher->saw(order, m_faces, before, m_state);
    }

    std::vector<Hint> lookAhead(Style style)
    {
        if (!m_lookahead)
            m_lookahead.emplace(m_setup, m_battlefield->routes());
        return m_lookahead->hintsFor(m_state, style, {});
    }

    void noteFighting(PieceId id)
    {
        if (id.place() < fought.size())
            fought[id.place()] = true;
    }

    void noteContests()
    {
        for (size_t place = 0; place < contested.size(); ++place) {
            const auto isThere = [&](SideId side) {
                return isAtObjective(m_setup, m_state, ObjectiveIndex(place), side);
            };
            const std::optional<SideId> firstHolder = m_setup.objectives[place].firstHolder;
            if (!contested[place])
                contested[place] = (firstHolder && m_state.holders[place] != firstHolder)
                                   || std::ranges::all_of(bothSides, isThere);
        }
    }

    std::shared_ptr<const Battlefield> m_battlefield;
    const Setup &m_setup;
    State m_state;
    WatchedDice m_dice;
    QList<int> m_faces;
    BattleWatcher *m_watcher = nullptr;
    Commander m_commander;
    std::optional<Lookahead> m_lookahead;
};

BattleRunner::BattleRunner(std::shared_ptr<const Battlefield> battlefield)
    : m_table(std::make_unique<Table>(std::move(battlefield)))
{}

BattleRunner::~BattleRunner() = default;

const State &BattleRunner::fight(const BattleSeed &seed, BattleWatcher *watcher)
{
    return m_table->fight(seed, watcher);
}

bool BattleRunner::hasFought(PieceId unit) const
{
    return unit.place() < m_table->fought.size() && m_table->fought[unit.place()];
}

bool BattleRunner::wasContested(ObjectiveIndex objective) const
{
    return m_table->contested[objective.place()];
}

SideId BattleRunner::firstToMove() const
{
    return m_table->first;
}

} // namespace vaward
