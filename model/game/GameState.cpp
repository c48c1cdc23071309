#include "model/game/GameState.h"

namespace vaward {

std::optional<SideId> GameState::holderOf(ObjectiveId objective) const
{
    if (heldByA.contains(objective))
        return SideId::A;
    return heldByB.contains(objective) ? std::optional(SideId::B) : std::nullopt;
}

const Piece *GameState::piece(const PieceCode &code) const
{
    const qsizetype position = m_positions.value(code, -1);
    return position < 0 ? nullptr : &m_pieces[position];
}

Piece *GameState::piece(const PieceCode &code)
{
    const qsizetype position = m_positions.value(code, -1);
    return position < 0 ? nullptr : &m_pieces[position];
}

QList<const Piece *> GameState::companionsOf(const PieceCode &unit) const
{
    QList<const Piece *> companions;
    for (const Piece &each : m_pieces) {
        if (each.with == unit)
            companions.append(&each);
    }
    return companions;
}

const Piece *GameState::generalOf(SideId which) const
{
    const auto found = std::ranges::find_if(
        m_pieces, [which](const Piece &each) { return each.general && each.side == which; });
    return found == m_pieces.end() ? nullptr : &*found;
}

void GameState::add(const Piece &piece)
{
    m_positions.insert(piece.code, m_pieces.size());
    m_pieces.append(piece);
}

void GameState::removeLastPiece()
{
    m_positions.remove(m_pieces.takeLast().code);
}

} // namespace vaward
