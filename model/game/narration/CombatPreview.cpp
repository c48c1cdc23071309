#include "model/game/narration/CombatPreview.h"

#include "model/game/state/PieceWords.h"

namespace vaward {

CombatPreview previewOf(const GameState &state, CombatKind kind, const Both<order::Combatant> &sides)
{
    CombatPreview preview{.combat = {.kind = kind}};
    for (const Role role : bothRoles) {
        preview.combat.troops[role] = state.troopsOf(state[sides[role].piece], sides[role].ticks);
        preview.combat.overrides[role] = sides[role].numbers;
        preview.codes[role] = state.code(sides[role].piece);
        preview.names[role] = labelOf(state, sides[role].piece);
    }
    for (const Role role : bothRoles) {
        const TagCounts ticked = state.rulebook().counted(sides[role].ticks);
        preview.offered[role] = situationsThatMatter(state.rulebook(), preview.combat, role);
        // A formation is a marker, and a rear unit is a piece of its own.
        preview.offered[role].removeIf([&](const TagId &id) {
            return !ticked.contains(id)
                   && (preview.combat.troops[role].tags.contains(id)
                       || state.rules().tag(id)->effect == Tag::Effect::TakesHitsFirst);
        });
    }
    return preview;
}

} // namespace vaward
