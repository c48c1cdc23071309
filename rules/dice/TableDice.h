#pragma once

#include "rules/base/Result.h"
#include "rules/dice/SeededDice.h"

#include <QList>

#include <optional>

namespace vaward {

/// What the players have said of their dice so far, in the order of the rolls.
struct DiceInput
{
    enum class Form {
        /// Every die's face.
        EachFace,
        /// One number for each roll: a pool's successes, or the face of a die that is read.
        EachResult
    };

    Form form = Form::EachFace;
    QList<int> numbers;
    bool operator==(const DiceInput &) const = default;
};

/// "6,5,1" or "6 5 1" as faces. An empty text is no dice.
Result<QList<int>> parseFaces(const QString &text);

struct RollRecord
{
    Roll roll;
    /// Empty where the players gave only the successes.
    QList<int> faces;
    int result = 0;
    bool operator==(const RollRecord &) const = default;
};

/// Answers from what the players entered, and keeps a record. When that runs out it rolls with `rest`; with
/// no `rest` it notes the roll that is wanted, and the mechanic's result means nothing.
class TableDice final : public Dice
{
public:
    explicit TableDice(DiceInput input, std::optional<SeededDice> rest = std::nullopt);

    const QList<RollRecord> &records() const { return m_records; }
    /// The first roll that could not be answered: too few numbers, or one out of range.
    const std::optional<Roll> &wanted() const { return m_wanted; }
    /// Whether wanted() had a number, but an impossible one.
    bool hasImpossibleNumber() const { return m_impossible; }
    int used() const { return m_used; }
    int unused() const { return int(m_input.numbers.size()) - m_used; }

protected:
    int answer(const Roll &roll) override;

private:
    std::optional<RollRecord> fromResult(const Roll &roll);
    std::optional<RollRecord> fromFaces(const Roll &roll);

    DiceInput m_input;
    std::optional<SeededDice> m_rest;
    QList<RollRecord> m_records;
    std::optional<Roll> m_wanted;
    bool m_impossible = false;
    int m_used = 0;
};

} // namespace vaward
