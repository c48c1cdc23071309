#include "model/lists/words/Vocabulary.h"

#include "model/lists/ListLimits.h"
#include "model/lists/plain/PlainNames.h"
#include "model/lists/words/WordFiles.h"
#include "rules/base/Nearest.h"

namespace vaward::lists {
namespace {

constexpr int longestPhrase = 6;
constexpr int longestWord = 30;

QString keyPart(const Token &token)
{
    return token.key.isEmpty() ? folded(token.text) : token.key;
}

template <class Named>
QStringList namesOf(const Named &named)
{
    return {named.id.text(), named.name.source, named.name.shown()};
}

template <class Value>
void appendOnce(QList<Value> &values, const Value &value)
{
    if (!values.contains(value))
        values.append(value);
}

bool isAnagram(QString first, QString second)
{
    std::ranges::sort(first);
    std::ranges::sort(second);
    return first == second;
}

/// How far `word` is from `stem`, where it is near enough to be a slip.
std::optional<int> slipDistance(const Token &word, const QString &stem)
{
    if (word.key.front() != stem.front() || std::abs(word.key.size() - stem.size()) > 2)
        return std::nullopt;
    const int distance =
        std::min(editDistance(word.key, stem), editDistance(folded(word.text), QString(stem + u's')));
    const bool shuffled = isAnagram(word.key, stem);
    const qsizetype length = word.key.size();
    const int allowed =
        length >= 9 || (shuffled && length >= 6) ? 2 : length >= 5 || (shuffled && length == 4);
    return distance <= allowed ? std::optional(distance) : std::nullopt;
}

/// What a word cannot be once the rule set has it.
constexpr Sorts ofSentences = is::Tail | is::Filler | is::Vague | is::Pronoun | is::Barring | is::Total;

/// Those that come of its term, its letters and the word after it.
void addSorts(Token &token, const Token &next)
{
    constexpr Sorts small = (ofSentences & ~(is::Story | is::Barring)) | is::Versus | is::Each | is::Counter;
    if (!token.has(is::Word))
        return;
    if (const Term *term = token.term)
        token.sorts |= (term->types.isEmpty() ? 0 : Sorts(is::Type))
                       | (term->tags.isEmpty() ? 0 : Sorts(is::Tag)) | (term->rank ? Sorts(is::Rank) : 0);
    if (token.has(is::Type | is::Possessive))
        token.sorts &= ~(is::Role | is::General);
    const bool capital = !token.text.front().isLower() || token.text.left(3).back().isUpper();
    if (!capital && token.sorts == is::Word && token.text.size() > 4 && token.text.endsWith(u"ed")
        && !token.text.endsWith(u"mounted") && (!next.has(is::Word) || next.has(small)))
        token.sorts |= is::Verb;
    if (token.term || (!token.has(small) && (capital || !token.has(is::Story))))
        token.sorts |= capital ? is::Noun | is::Name : Sorts(is::Noun);
}

} // namespace

Vocabulary::Vocabulary(const Army &army, const Meanings &meanings, int shortestStart)
    : m_army{.rules = army.rules,
             .ownTypes = army.ownTypes,
             .ownAbilities = army.ownAbilities,
             .ownSpells = army.ownSpells},
      m_shortestStart(shortestStart)
{
    addTypes();
    addTags();
    for (const Spell &each : army.rules->spells + army.ownSpells) {
        for (const QString &phrase : namesOf(each) + each.words)
            m_spells.insert(keyOf(phrase), each.id);
    }
    for (auto meaning = meanings.begin(); meaning != meanings.end(); ++meaning) {
        if (const TypeId type = typeNamed(m_army, meaning.value())) {
            const QList<TagId> inner = tagsWithin(meaning.key());
            Term &answered = termFor(meaning.key());
            answered.innerTags = inner;
            answered.own = answered.own || answered.types.isEmpty();
            answered.types = {type};
            answered.certain = true;
        }
    }
    m_terms.remove({});
}

Term &Vocabulary::termFor(const QString &phrase)
{
    QString key;
    for (const Token &token : splitIntoTokens(phrase)) {
        m_starts.insert(key);
        key += keyPart(token);
        if (token.has(is::Word) && !token.key.isEmpty())
            appendOnce(m_stems[token.key], token.text.toString().toLower());
    }
    return m_terms[key];
}

QList<TagId> Vocabulary::tagsWithin(const QString &phrase) const
{
    QList<TagId> tags;
    for (const Token &word : withTerms(splitIntoTokens(phrase))) {
        if (word.term)
            tags += word.term->tags + word.term->innerTags;
    }
    return tags;
}

void Vocabulary::addTypes()
{
    const QList<UnitType> chart = m_army.chart();
    for (const UnitType &type : chart) {
        for (const QString &phrase : type.words + QStringList{type.shortName.source, type.shortName.shown()})
            appendOnce(termFor(phrase).types, type.id);
    }
    for (const UnitType &type : chart) {
        for (const QString &phrase : namesOf(type)) {
            Term &named = termFor(phrase);
            if (!std::exchange(named.certain, true))
                named.types.clear();
            appendOnce(named.types, type.id);
        }
    }
    // An id that is no longer any type's name may mean each type whose name ends in it.
    for (const UnitType &type : chart) {
        const QString id = keyOf(type.id.text());
        const auto endsInIt = [&](const UnitType &each) { return keyOf(each.name.source).endsWith(id); };
        if (!endsInIt(type) || std::ranges::any_of(chart, [&](const UnitType &each) {
                return keyOf(each.name.source) == id;
            }))
            continue;
        for (const UnitType &other : chart) {
            if (endsInIt(other))
                appendOnce(termFor(type.id.text()).types, other.id);
        }
    }
}

void Vocabulary::addTags()
{
    const bool onTable = m_army.rules->characters.attachment != CharacterRules::Attachment::None;
    for (const Tag &tag : m_army.rules->tags) {
        for (const QString &phrase : namesOf(tag) + tag.words) {
            if (tag.kind == Tag::Kind::Quality || tag.kind == Tag::Kind::Trait)
                appendOnce(termFor(phrase).tags, tag.id);
            if (tag.kind == Tag::Kind::Rank || tag.kind == Tag::Kind::Ability)
                m_powers.insert(keyOf(phrase), tag.id);
            if (tag.kind == Tag::Kind::Rank && onTable)
                termFor(phrase).rank = tag.id;
        }
    }
    // A quality's own name outranks another's word for itself: a house "Veteran" is not Elite.
    for (const Tag &quality : m_army.rules->tagsOf(Tag::Kind::Quality)) {
        termFor(quality.name.source).tags.removeIf([&](const TagId &other) {
            return other != quality.id && m_army.rules->tag(other)->kind == Tag::Kind::Quality
                   && keyOf(m_army.rules->tag(other)->name.source) != keyOf(quality.name.source);
        });
    }
    for (const OwnAbility &own : m_army.ownAbilities)
        m_powers.insert(keyOf(own.name), own.id);
}

Tokens Vocabulary::read(QStringView text) const
{
    return withTerms(splitIntoTokens(text));
}

Tokens Vocabulary::withTerms(const Tokens &tokens) const
{
    Tokens marked;
    marked.reserve(tokens.size());
    for (qsizetype first = 0; first < tokens.size(); ++first) {
        Token token = tokens[first];
        QString key;
        const qsizetype start = first;
        const qsizetype end = token.has(is::Word) ? std::min(tokens.size(), start + longestPhrase) : 0;
        for (qsizetype last = start; last < end && (last == start || m_starts.contains(key)); ++last) {
            const QString part = tokens[last].key;
            if (part.isEmpty() || tokens[last].has(is::Possessive))
                break;
            key += part;
            if (const Term *found = term(key)) {
                token.text = QStringView(token.text.begin(), tokens[last].text.end());
                token.key = key;
                token.term = found;
                token.sorts = last == start ? token.sorts & ~ofSentences : Sorts(is::Word);
                first = last;
            }
        }
        addSorts(token, tokens.value(first + 1));
        marked.append(token);
    }
    return marked;
}

const Term *Vocabulary::term(const QString &key) const
{
    const auto found = m_terms.constFind(key);
    return found == m_terms.cend() ? nullptr : &*found;
}

QString Vocabulary::corrected(const Token &word) const
{
    if (word.key.size() < m_shortestStart || word.key.size() > longestWord || m_stems.contains(word.key))
        return {};
    const QString asked = word.text.toString();
    if (const auto known = m_corrections.constFind(asked); known != m_corrections.cend())
        return *known;
    if (m_corrections.size() >= limits::wordsTriedAsSlips)
        return {};

    constexpr int startDistance = 3;
    QMap<int, QStringList> byDistance;
    for (auto known = m_stems.keyBegin(); known != m_stems.keyEnd(); ++known) {
        const QString &stem = *known;
        if (const std::optional<int> distance = slipDistance(word, stem))
            byDistance[*distance].append(stem);
        else if (stem.startsWith(word.key))
            byDistance[startDistance].append(stem);
    }
    QStringList best = byDistance.isEmpty() ? QStringList() : byDistance.first();
    best.sort();
    const auto typesOf = [this](const QString &stem) {
        return term(stem) ? term(stem)->types : QList<TypeId>();
    };
    const bool agreed =
        std::ranges::all_of(best, [&](const QString &stem) { return typesOf(stem) == typesOf(best[0]); });
    return m_corrections[asked] = agreed && !best.isEmpty() ? bestSpelling(word, best.first()) : QString();
}

/// Of words that mean the same and are as near, the first in the rule set wins: it lists the English first.
QString Vocabulary::bestSpelling(const Token &word, const QString &stem) const
{
    QStringList spellings;
    if (const Term *meant = term(stem); meant && meant->types.size() == 1 && meant->tags.isEmpty()) {
        const UnitType &type = *m_army.type(meant->types.first());
        spellings = QStringList{type.name.shown().toLower()} + type.words;
        spellings.removeIf([&](const QString &other) {
            const QString key = keyOf(other);
            return !m_stems.value(key).contains(other) || !term(key) || term(key)->types != meant->types
                   || !term(key)->tags.isEmpty();
        });
    }
    spellings += m_stems.value(stem);
    // "Inf" has the stem of "infantry", but is no way to spell it.
    spellings.removeIf([&](const QString &other) { return other.size() < keyOf(other).size(); });
    const QString typed = folded(word.text);
    const auto nearest = std::ranges::min_element(
        spellings, {}, [&](const QString &other) { return editDistance(typed, folded(other)); });
    return nearest == spellings.end() ? stem : *nearest;
}

TagId Vocabulary::power(QStringView text) const
{
    const QString key = keyOf(text);
    return key.isEmpty() ? TagId() : m_powers.value(key);
}

SpellId Vocabulary::spell(QStringView text) const
{
    const QString key = keyOf(text);
    return key.isEmpty() ? SpellId() : m_spells.value(key);
}

QString keyOf(QStringView phrase)
{
    QString key;
    for (const Token &token : splitIntoTokens(phrase))
        key += keyPart(token);
    return key;
}

bool isType(const Token &token)
{
    return token.has(is::Type);
}

} // namespace vaward::lists
