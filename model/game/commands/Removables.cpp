#include "model/game/commands/Removables.h"

#include "model/game/state/PieceWords.h"

namespace vaward {

QList<Removable> removablesOf(const GameState &state, const Piece &piece)
{
    QList<Removable> removables;
    const auto add = [&](const Removable &removable) {
        if (std::ranges::find(removables, removable.word, &Removable::word) == removables.end())
            removables.append(removable);
    };
    for (const Marker &marker : piece.markers)
        add({markerWord(state, marker),
             state.game().nameOf(marker.name),
             true,
             {piece.id, marker.tag, marker.name}});
    const std::span spells = state.setup().spellsOf(piece.id);
    for (size_t place = 0; place < spells.size(); ++place) {
        const Spell &spell = spells[place].spell;
        if (piece.spentSpells.contains(SpellIndex(place)))
            add({spell.id.text(),
                 Message::of(spell.name),
                 false,
                 {.piece = piece.id, .spell = SpellIndex(place)}});
    }
    for (const CarriedTag &own : piece.tags) {
        if (const Tag &tag = *state.rulebook().tagAt(own.tag); piece.spentTags.has(own.tag))
            add({tag.id.text(), Message::of(tag.name), false, {piece.id, own.tag}});
    }
    return removables;
}

std::optional<Removable> removableFor(const GameState &state, const order::Unmark &order)
{
    for (const Removable &each : removablesOf(state, state[order.piece])) {
        if (each.order.tag == order.tag && each.order.name == order.name && each.order.spell == order.spell)
            return each;
    }
    return std::nullopt;
}

} // namespace vaward
