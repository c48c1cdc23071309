#include "rules/dice/TableDice.h"

#include "rules/base/Tr.h"

#include <QRegularExpression>

namespace vaward {

Result<QList<int>> parseFaces(const QString &text)
{
    static const QRegularExpression separators(R"([,\s]+)");
    QList<int> faces;
    for (const QString &word : text.split(separators, Qt::SkipEmptyParts)) {
        if (word.size() != 1 || word[0] < '1' || word[0] > '6')
            return failure(Tr::tr("Die %1 is “%2”, but a die shows 1 to 6.")
                               .arg(QString::number(faces.size() + 1), word.left(20)));
        faces.append(word.toInt());
    }
    return faces;
}

TableDice::TableDice(DiceInput input, std::optional<SeededDice> rest)
    : m_input(std::move(input)), m_rest(std::move(rest))
{}

int TableDice::answer(const Roll &roll)
{
    if (!m_wanted) {
        const bool byResult = m_input.form == DiceInput::Form::EachResult && unused() > 0;
        if (const std::optional<RollRecord> record = byResult ? fromResult(roll) : fromFaces(roll)) {
            m_records.append(*record);
            return record->result;
        }
        m_wanted = roll;
    }
    return roll.isPool() ? 0 : 1;
}

std::optional<RollRecord> TableDice::fromResult(const Roll &roll)
{
    const int result = m_input.numbers[m_used];
    m_impossible = roll.isPool() ? result < 0 || result > roll.count : result < 1 || result > 6;
    if (m_impossible)
        return std::nullopt;
    ++m_used;
    return RollRecord{roll, roll.isPool() ? QList<int>{} : QList<int>{result}, result};
}

std::optional<RollRecord> TableDice::fromFaces(const Roll &roll)
{
    if (unused() < roll.count && !m_rest)
        return std::nullopt;
    RollRecord record{roll};
    for (int die = 0; die < roll.count; ++die) {
        const int face = unused() > 0 ? m_input.numbers[m_used++] : m_rest->nextFace();
        m_impossible = face < 1 || face > 6;
        if (m_impossible)
            return std::nullopt;
        record.faces.append(face);
        record.result += roll.isPool() ? int(roll.faces.contains(face)) : face;
    }
    return record;
}

} // namespace vaward
