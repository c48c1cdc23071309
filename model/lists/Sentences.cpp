#include "model/lists/Sentences.h"

#include "model/lists/CharacterPhrase.h"
#include "model/lists/Escorts.h"
#include "model/lists/Leads.h"
#include "model/lists/ListLimits.h"
#include "model/lists/SentenceSigns.h"
#include "model/lists/Subtotals.h"
#include "model/lists/TrailingLeads.h"
#include "model/lists/TroopParts.h"
#include "model/lists/UnitItems.h"
#include "rules/base/Tr.h"

#include <QScopedValueRollback>

namespace vaward::lists {
namespace {

/// From here up, a number with no "x" or "units" beside it is likelier to count figures.
constexpr int fewestFigures = 20;
constexpr int longestHeading = 8;

/// In "5 spearmen met William's 3 knights" the owner changes with no mark to show it.
bool changesOwnerMidway(const Tokens &sentence)
{
    bool counted = false;
    bool typed = false;
    for (qsizetype place = 0; place + 1 < sentence.size(); ++place) {
        const Token &token = sentence[place];
        const bool mark = token.is(Comma) || token.is(Joiner) || token.is(Colon) || token.is(Dash);
        counted = !mark && (counted || token.is(Number));
        typed = counted && (typed || isType(token));
        if (typed && token.is(Word) && sentence[place + 1].is(Number)
            && (token.isPossessive() || QStringView(u"'’").contains(*token.text.end())))
            return true;
    }
    return false;
}

class SentenceReader
{
public:
    SentenceReader(const Vocabulary &vocabulary, ParsedLine &line) : m_vocabulary(vocabulary), m_line(line) {}

    void read(Tokens sentence, bool stopped)
    {
        if (sentence.first().has(WordRole::Courtesy) && !(hasType(sentence) && hasKind(sentence, {Number})))
            return;
        if (readCodes(sentence))
            return;
        const Token last = sentence.last();
        std::optional<int> total;
        if (sentence.size() > 1 && sentence.last().is(Bracket)
            && std::ranges::count(sentence, Number, &Token::kind) > 1)
            total = totalIn(sentence.last(), m_vocabulary);
        if (total
            && (sentence.last().inside().contains(u"unit", Qt::CaseInsensitive)
                || sentence.last().inside().back().isDigit()))
            sentence.removeLast();
        else
            total.reset();

        QList<Item> items = itemsOf(sentence, m_vocabulary);
        if (std::ranges::all_of(items, [](const Item &item) { return item.form == CountForm::None; }))
            return readUncounted(sentence, items, stopped);
        if (const std::optional<QString> why = objectionTo(sentence)) {
            m_line.ruleLike = true;
            return report(*why);
        }
        if (changesOwnerMidway(sentence))
            return report(Tr::tr("It is not clear whose units these are."));
        fillInElisions(items, m_vocabulary);
        dropOpeningSubtotal(items);
        moveTrailingPlaces(items);
        moveTrailingOwners(items);
        m_priced = std::ranges::any_of(
            sentence, [](const Token &token) { return token.is(Aside) && token.text.front() == u'@'; });
        for (const Item &item : items)
            readItem(item);
        flush();
        if (total) {
            m_line.clauses.append(Tally{*total});
            readBesideTotal(last);
        }
    }

private:
    /// The name in "(10 units, led by Antiochus)".
    void readBesideTotal(const Token &bracket)
    {
        for (const Tokens &part : splitAt(m_vocabulary.read(bracket.inside()), {Comma}).mid(1)) {
            if (const std::optional<Clause> character = readCharacter(part, m_vocabulary))
                add(*character);
            else if (!hasKind(part, {Number, Aside}))
                report(Tr::tr("It is not clear what “%1” says of the units.").arg(textOf(part)));
        }
    }

    void report(const QString &why) { add(Doubt{why}); }

    void reportFigures(const QString &why)
    {
        m_line.ofFigures = true;
        report(why);
    }

    void add(const Clause &clause)
    {
        flush();
        m_line.clauses.append(clause);
    }

    void flush()
    {
        m_splitting = false;
        for (const Units &units : std::exchange(m_units, {}))
            m_line.clauses.append(units);
    }

    void addLead(const Tokens &lead, bool prose = false)
    {
        for (Clause &clause : readLead(lead, m_vocabulary)) {
            if (Heading *heading = std::get_if<Heading>(&clause))
                heading->prose = prose;
            else if (CharacterDraft *draft = std::get_if<CharacterDraft>(&clause))
                draft->inStory = draft->inStory || (prose && hasRole(lead, WordRole::NotAList));
            add(clause);
        }
    }

    /// "A1-3: 24 Phalangites": the labels count the units, and the number their figures.
    bool readCodes(const Tokens &sentence)
    {
        qsizetype place = 0;
        qint64 count = 0;
        for (; place < sentence.size()
               && (sentence[place].is(Code)
                   || (place > 0 && (sentence[place].is(Joiner) || sentence[place].is(Comma))));
             ++place)
            count += sentence[place].value;
        Tokens words = trimmed(sentence.sliced(place));
        if (count == 0 || words.isEmpty() || hasRole(words, WordRole::NotAList))
            return false;
        if (words.first().is(Number) && words.size() > 1) {
            if (words[1].is(Times) || words[1].has(WordRole::Counter))
                return false;
            m_line.ofFigures = words.first().value != count;
            if (m_line.ofFigures)
                m_line.guesses.append(Tr::tr("%1 is taken to count figures, and the labels to count units.")
                                          .arg(words.first().value));
            words.removeFirst();
        }
        if (hasKind(words, {Number}))
            report(Tr::tr("It is not clear what “%1” counts.").arg(textOf(words)));
        else
            readUnits({.words = words,
                       .count = int(std::min<qint64>(count, limits::unitsInList)),
                       .form = CountForm::Marked});
        flush();
        return true;
    }

    /// "The Saxons (4 infantry, 2 warband) faced the Picts (6 warband)".
    bool readBracketedLists(const Tokens &sentence)
    {
        qsizetype from = 0;
        for (qsizetype place = 0; place < sentence.size() && !m_inBracket; ++place) {
            const Tokens inner =
                sentence[place].is(Bracket) ? m_vocabulary.read(sentence[place].inside()) : Tokens();
            if (!hasType(inner) || !hasKind(inner, {Number}))
                continue;
            addLead(sentence.sliced(from, place - from));
            const QScopedValueRollback inside(m_inBracket, true);
            read(inner, false);
            from = place + 1;
        }
        return from > 0;
    }

    void readUncounted(const Tokens &sentence, const QList<Item> &items, bool stopped)
    {
        const bool introduces = sentence.last().is(Colon) || m_line.source->look.hashes > 0;
        const bool ruleLike = hasRole(sentence, WordRole::NotAList) || hasKind(sentence, {Odd});
        const bool troops = hasType(sentence);
        const bool prose = stopped || sentence.size() > longestHeading
                           || hasRole(sentence, WordRole::Pronoun | WordRole::Muster);
        m_line.ruleLike = m_line.ruleLike || (ruleLike && (troops || !prose));
        if (!(ruleLike && prose) && !introduces && readCharacters({.words = sentence}))
            return;
        if (!troops && readBracketedLists(sentence))
            return;
        if (!ruleLike && !stopped
            && (readLedHeading(sentence) || (!introduces && readEscortedUnit(sentence))))
            return;
        const Tokens bracketed =
            sentence.last().is(Bracket) ? m_vocabulary.read(sentence.last().inside()) : Tokens();
        if (hasAside(sentence, WordRole::Figures) && !introduces && (troops || sentence.first().is(Aside)))
            return reportFigures(Tr::tr("The number counts figures, not units."));
        if (introduces || (!troops && !hasType(bracketed))) {
            if (!hasKind(sentence, {Word}) || (sentence.first().is(Odd) && !prose))
                return hasKind(sentence, {Odd})
                           ? report(Tr::tr("It is not clear what “%1” counts.").arg(textOf(sentence)))
                           : void();
            if (!hasAside(sentence, WordRole::Division) || introduces || hasRole(sentence, WordRole::Muster))
                addLead(sentence, prose && !introduces);
            return;
        }

        if (ruleLike || hasRole(sentence, WordRole::Vague | WordRole::Pronoun) || isTalk(sentence, stopped))
            return report(Tr::tr("It speaks of troops, but gives no count of units."));

        if (hasRole(sentence, WordRole::Army) && !hasKind(sentence, {Dash, Colon, Bracket}))
            return addLead(sentence);
        if (items.size() > 1 && std::ranges::all_of(items, [](const Item &item) {
                return arePlainType(item.words) && !areOnlyTags(item.words);
            })) {
            m_line.guesses.append(Tr::tr("With no count, each is taken as one unit."));
            for (Item item : items) {
                item.form = CountForm::Trailing;
                readItem(item);
            }
        } else {
            const bool labelled = hasRole(items.first().lead, WordRole::Army | WordRole::Division);
            if (labelled)
                addLead(items.first().lead);
            readUnits({.words = trimmed(sentence.sliced(labelled ? items.first().lead.size() : 0))});
        }
        flush();
    }

    void readItem(const Item &item)
    {
        const Tokens all = item.lead + item.words;
        const bool counted = item.form != CountForm::None;
        if (speaksOfBreaking(all))
            return counted ? add(Tally{item.count, true}) : void();
        const bool part = hasRole(item.lead, WordRole::Part) || hasRole(item.words.mid(0, 3), WordRole::Part);
        if (part && counted && !m_units.isEmpty()
            && trimmed(item.lead,
                       WordRole::Part | WordRole::Filler | WordRole::Muster | WordRole::Preposition)
                   .isEmpty()) {
            m_splitting = true;
            if (!splitOffPart(m_units, item, m_vocabulary))
                report(Tr::tr("It is not clear what “%1” counts.").arg(textOf(item.words)));
            return;
        }
        if (counted && readQualityAlone(item))
            return;
        const bool sum = item.lead.size() == 1 && item.lead.first().text == u"=";
        if (sum && m_priced && item.words.isEmpty())
            return;
        const bool ofNothing =
            trimmed(item.words, smallWords | WordRole::Total | WordRole::Preposition | WordRole::Army
                                    | WordRole::Muster | WordRole::Figures)
                .isEmpty();
        if (counted && !hasType(item.words)
            && (hasRole(all, WordRole::Total)
                || (ofNothing && (hasRole(item.words, WordRole::Counter) || sum)))) {
            if (!hasRole(item.lead, WordRole::Total))
                addLead(item.lead);
            return add(Tally{item.count});
        }
        if (!isSoundLead(item.lead))
            return report(
                Tr::tr("It is not clear what “%1” says of the units.").arg(textOf(trimmed(item.lead))));
        if (hasRole(item.lead, WordRole::Each))
            m_line.guesses.append(Tr::tr("This makes one army; duplicate it for the other side."));
        if (const std::optional<Clause> character = characterBefore(item, m_vocabulary))
            add(*character);
        else
            addLead(item.lead);
        if (readCharacters(item))
            return;
        const Escorted escorted = splitEscort(item.words, m_vocabulary);
        if (escorted.character && escorted.words.isEmpty() && item.count == 1)
            return addEscort(*escorted.character);
        if (!counted) {
            if (!item.words.isEmpty() && item.words.first().has(WordRole::Article))
                readUnits({.words = item.words.sliced(1), .form = CountForm::Bare});
            else if (hasType(item.words)
                     || (item.words.size() <= 3 && !hasRole(item.words, ~WordRoles())
                         && hasKind(item.words, {Word})))
                report(Tr::tr("“%1” has no count.").arg(textOf(trimmed(item.words))));
            return;
        }
        const bool bare = isBareCount(item.form, *m_line.source) && item.count <= limits::unitsInArmy;
        if (bare && (item.count >= fewestFigures || hasAside(item.words, WordRole::Figures))
            && hasType(item.words))
            return reportFigures(
                Tr::tr("%1 may count figures or men. If it counts units, write “%1 x”.").arg(item.count));
        readUnits({.words = escorted.words, .count = item.count, .form = item.form});
        if (mayReferBack(item)) {
            for (Units &units : m_units)
                units.remark = textOf(item.words);
        }
        if (escorted.character)
            addEscort(*escorted.character);
    }

    /// Where his units were not understood, he is with none.
    void addEscort(Clause character)
    {
        if (CharacterDraft *draft = std::get_if<CharacterDraft>(&character); draft && m_units.isEmpty())
            draft->withLastUnits = false;
        add(character);
    }

    /// "The English under Byrhtnoth (leader)" is a heading, whatever is said of him.
    bool readLedHeading(const Tokens &sentence)
    {
        const qsizetype leader = leaderStart(sentence);
        const Tokens subject = sentence.first(leader);
        if (subject.isEmpty() || subject.size() > longestHeading || sentence.size() - leader > longestHeading
            || hasType(subject) || hasRole(subject, WordRole::Pronoun | WordRole::Muster)
            || !readCharacter(sentence.sliced(leader), m_vocabulary))
            return false;
        addLead(sentence);
        return true;
    }

    /// "Huscarls (elite) with Ragnar (hero)".
    bool readEscortedUnit(const Tokens &sentence)
    {
        const Escorted escorted = splitEscort(sentence, m_vocabulary);
        if (!escorted.character || !hasType(escorted.words) || isTalk(escorted.words, false)
            || hasRole(escorted.words, WordRole::Vague | WordRole::Pronoun | WordRole::Army))
            return false;
        m_line.guesses.append(Tr::tr("A line with no count is taken as one unit."));
        readUnits({.words = escorted.words});
        addEscort(*escorted.character);
        return true;
    }

    /// "4 foot - 1 elite, 3 raw" divides the four, and "Foot: 1 elite, 3 raw" adds to the one.
    bool readQualityAlone(const Item &item)
    {
        if (m_units.isEmpty() || hasType(item.words) || !areOnlyTags(item.words)
            || !trimmed(item.lead).isEmpty())
            return false;
        m_splitting = m_splitting || (!item.lead.isEmpty() && !m_units.first().entry.quality);
        return m_splitting ? splitOffPart(m_units, item, m_vocabulary)
                           : addOfOtherQuality(m_units, item, m_vocabulary);
    }

    bool readCharacters(const Item &item)
    {
        constexpr int mostAlike = 12;
        const Tokens words = trimmed(item.words, WordRole::Article);
        const QList<Clause> company = readCompany(words, m_vocabulary);
        // "2 heroes" are two, but in "2 Lobsters (general)" the number counts something else.
        const Tokens kind = words.first(std::min(attachmentStart(words), findKind(words, {Bracket})));
        const bool countable = std::ranges::any_of(kind, [](const Token &word) {
            return isCharacterWord(word) && (!word.has(WordRole::Title) || word.has(WordRole::Commander));
        });
        if (company.isEmpty() || item.count > (countable ? mostAlike : 1))
            return false;
        // "Total: 8 units, 2 commanders" adds nobody.
        const bool summary = m_line.first<Tally>() && !m_line.first<Units>() && item.form != CountForm::None;
        for (int made = 0; made < item.count && !summary; ++made) {
            for (const Clause &character : company)
                add(character);
        }
        return true;
    }

    void readUnits(const Item &item)
    {
        flush();
        const Understood<ItemUnits> read = unitsOfItem(item, m_vocabulary);
        if (read) {
            m_units = read->units;
            m_line.guesses += read->guesses;
            return;
        }
        m_line.ruleLike = m_line.ruleLike || item.words.isEmpty() || hasKind(item.words, {Odd, Code});
        const bool trailing = item.form == CountForm::Trailing || item.form == CountForm::Bracketed;
        if (trailing && !item.words.isEmpty() && item.words.last().has(WordRole::Preposition)
            && !hasType(item.words))
            return;
        QList<Clause> lead = trailing && !hasType(item.words) && !hasKind(item.words, {Odd})
                                 ? readLead(item.words, m_vocabulary)
                                 : QList<Clause>();
        Heading *heading = lead.isEmpty() ? nullptr : std::get_if<Heading>(&lead.first());
        if (!heading || heading->rank == Heading::Rank::Passing)
            return add(read.error());
        heading->total = item.count;
        heading->form = item.form;
        if (heading->rank == Heading::Rank::Unsure)
            heading->otherwise = read.error();
        m_line.clauses += lead;
    }

    const Vocabulary &m_vocabulary;
    ParsedLine &m_line;
    /// The last item's, held back in case "2 of them elite" follows.
    QList<Units> m_units;
    /// The items now being read are parts of those units.
    bool m_splitting = false;
    /// "2 knights @ 4 = 8": the sum is of points.
    bool m_priced = false;
    bool m_inBracket = false;
};

} // namespace

void readSentences(const QString &text, const Vocabulary &vocabulary, ParsedLine &line)
{
    const Tokens tokens = vocabulary.read(text);
    qsizetype from = 0;
    qsizetype lastNumber = -1;
    for (qsizetype place = 0; place <= tokens.size(); ++place) {
        if (place < tokens.size() && tokens[place].is(Token::Kind::Number))
            lastNumber = place;
        const bool stop = place < tokens.size() && tokens[place].is(Token::Kind::Stop);
        const bool versus = place < tokens.size() && !tokens[place].term
                            && tokens[place].has(WordRole::Versus) && lastNumber >= from;
        if (place < tokens.size() && !stop && !versus)
            continue;
        if (place > from)
            SentenceReader(vocabulary, line).read(tokens.sliced(from, place - from), stop);
        from = place + (stop ? 1 : 0);
    }
}

} // namespace vaward::lists
