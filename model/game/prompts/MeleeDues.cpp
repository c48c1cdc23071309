#include "model/game/Command.h"
#include "model/game/GameSession.h"
#include "model/game/prompts/Offers.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

/// The units that it may strike: where it strikes only to its front, not those on its flank while another is
/// there.
QList<PieceCode> meleeEnemiesOf(const Battle &battle, const Piece &unit)
{
    QList<PieceCode> all;
    QList<PieceCode> inFront;
    for (const PieceCode &code : unit.engaged) {
        const Piece *enemy = battle.state.piece(code);
        if (!enemy || !enemy->isUnit())
            continue;
        all.append(code);
        if (std::ranges::none_of(battle.rules().tags, [&](const Tag &tag) {
                return tag.fleeting && unit.meleeTicks.value(code).contains(tag.id);
            }))
            inFront.append(code);
    }
    return inFront.isEmpty() ? all : inFront;
}

} // namespace

QList<Due> meleesDue(const GameSession &session, const Battle &battle)
{
    constexpr int mostOffered = 4;
    Due due{.side = battle.state.side};
    int count = 0;
    for (const Piece *unit : battle.unitsOf(battle.state.side)) {
        const QList<PieceCode> enemies =
            unit->has(Deed::Fought) ? QList<PieceCode>() : meleeEnemiesOf(battle, *unit);
        count += int(!enemies.isEmpty());
        for (const PieceCode &code : enemies.mid(0, mostOffered - due.actions.size())) {
            Both<PieceCode> pair{unit->code, code};
            // A unit that never attacks still fights back.
            const Combat attack{CombatKind::Melee,
                                {battle.troopsOf(*unit), battle.troopsOf(*battle.state.piece(code))}};
            if (battle.rules().course.bothStrike
                && (battle.isStopped(unit->side) || objectionTo(battle.rulebook, attack)))
                std::swap(pair.attacker, pair.defender);
            due.actions.append(
                {unit->code + "–" + code, session.rememberedCombat(CombatKind::Melee, pair).text()});
        }
    }
    due.text = Tr::tr("%n {melee is|melees are} still to fight.", nullptr, count);
    return count > 0 ? QList{due} : QList<Due>();
}

} // namespace vaward
