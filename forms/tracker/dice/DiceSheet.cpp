#include "forms/tracker/dice/DiceSheet.h"

#include "forms/tracker/dice/DiceRow.h"

namespace vaward {

DiceSheet::Key DiceSheet::keyOf(const QList<GameRoll> &rolls, int index)
{
    const Roll &roll = rolls[index].record.roll;
    const auto alike = [&](const GameRoll &other) { return other.record.roll == roll; };
    return {roll, int(std::count_if(rolls.begin(), rolls.begin() + index, alike))};
}

std::optional<int> DiceSheet::pressedFor(const Key &key) const
{
    const auto found = std::ranges::find(m_pressed, key, &std::pair<Key, int>::first);
    return found == m_pressed.end() ? std::nullopt : std::optional(found->second);
}

void DiceSheet::fill(Request base, const Previewer &previewer)
{
    m_request = std::move(base);
    if (!m_faces.isEmpty())
        m_request.dice = DiceInput{DiceInput::Form::EachFace, m_faces};
    m_preview = previewer(m_request);

    // Each answer decides what is rolled next, so they are put to the game one at a time.
    DiceInput results{DiceInput::Form::EachResult, {}};
    while (!m_preview.wanted.isEmpty()) {
        const Key next = keyOf(m_preview.rolls + m_preview.wanted, int(m_preview.rolls.size()));
        const std::optional<int> pressed = pressedFor(next);
        if (!pressed || results.numbers.size() >= m_pressed.size())
            break;
        results.numbers.append(DiceRow::resultOf(next.first, *pressed));
        m_request.dice = results;
        m_preview = previewer(m_request);
    }

    const QList<GameRoll> rolls = m_preview.rolls + m_preview.wanted;
    m_lines.clear();
    for (int index = 0; index < rolls.size(); ++index) {
        const bool typed = !m_faces.isEmpty() && index < m_preview.rolls.size();
        m_lines.append({rolls[index],
                        typed ? DiceRow::buttonFor(rolls[index].record) : pressedFor(keyOf(rolls, index))});
    }
}

int DiceSheet::firstOpen() const
{
    const auto open = std::ranges::find_if(m_lines, [](const Line &line) { return !line.pressed; });
    return open == m_lines.end() ? -1 : int(open - m_lines.begin());
}

void DiceSheet::press(int line, int number)
{
    const QList<GameRoll> rolls = m_preview.rolls + m_preview.wanted;
    m_lines[line].pressed = number;
    m_faces.clear();
    m_pressed.clear();
    for (int index = 0; index < m_lines.size(); ++index) {
        if (m_lines[index].pressed)
            m_pressed.append({keyOf(rolls, index), *m_lines[index].pressed});
    }
}

void DiceSheet::setFaces(const QList<int> &faces)
{
    m_faces = faces;
    m_pressed.clear();
}

} // namespace vaward
