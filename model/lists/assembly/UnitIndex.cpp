#include "model/lists/assembly/UnitIndex.h"

namespace vaward::lists {
namespace {

/// The key of each word, and of them all together, without a "the" or "unit" at either end.
QStringList keysOfName(const Tokens &name)
{
    QStringList keys;
    for (const Token &word : trimmed(name, is::Filler | is::Counter)) {
        if (!word.key.isEmpty())
            keys.append(word.key);
    }
    return keys << keys.join(QString());
}

} // namespace

UnitIndex::UnitIndex(const Army &army, const QHash<EntryId, QStringList> &typed, const Vocabulary &vocabulary)
    : m_vocabulary(vocabulary)
{
    for (const Entry &entry : army.entries) {
        const UnitNumber unit = entry.numbers.value(0);
        add(Match::Name, entry.division, entry.name.toCaseFolded(), unit);
        for (const QString &key : keysOfName(vocabulary.read(entry.name)) + typed.value(entry.id)) {
            add(Match::Word, entry.division, key, unit);
            add(Match::Word, entry.division, keyOf(entry.quality.text()) + key, unit);
        }
        add(Match::Type, entry.division, entry.type.text(), unit);
        ++m_entriesOfType[entry.type];
    }
}

void UnitIndex::addCompanion(const Character &character)
{
    for (const QString &key :
         keysOfName(m_vocabulary.read(character.name)) + QStringList{character.rank.text()})
        add(Match::Companion, character.division, key, character.unit);
}

UnitNumber UnitIndex::find(const QString &name, DivisionId division) const
{
    const QString key = keysOfName(m_vocabulary.read(name)).last();
    const Term *term = m_vocabulary.term(key);
    QList<TypeId> types = term ? term->types : QList<TypeId>();
    types.removeIf([this](const TypeId &type) { return !m_entriesOfType.contains(type); });
    const bool told = types.size() == 1 && (term->certain || m_entriesOfType.value(types.first()) == 1);
    const std::pair<Match, QString> tries[] = {{Match::Name, name.toCaseFolded()},
                                               {Match::Word, key},
                                               {Match::Type, told ? types.first().text() : QString()},
                                               {Match::Companion, key}};
    for (const auto &[match, text] : tries) {
        for (const DivisionId within : {division, DivisionId()}) {
            if (const UnitNumber unit = m_units.value(keyFor(match, within, text)))
                return unit;
        }
    }
    return {};
}

QString UnitIndex::keyFor(Match match, DivisionId division, const QString &text)
{
    return QString::number(int(match)) + QString::number(division.value()) + u':' + text;
}

void UnitIndex::add(Match match, DivisionId division, const QString &text, UnitNumber unit)
{
    for (const DivisionId within : {division, DivisionId()}) {
        if (const QString key = keyFor(match, within, text);
            unit && !text.isEmpty() && !m_units.contains(key))
            m_units.insert(key, unit);
    }
}

} // namespace vaward::lists
