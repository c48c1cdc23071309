#include "model/lists/SentenceSigns.h"

#include "model/lists/Leads.h"
#include "model/lists/TroopParts.h"
#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

/// "2 brigades of 3 foot", "2 wings, each with 3 horse".
bool multipliesDivisions(const Tokens &sentence)
{
    for (qsizetype place = 0; place < sentence.size(); ++place) {
        if (!sentence[place].is(Aside) || !sentence[place].has(WordRole::Division))
            continue;
        const Tokens next = sentence.mid(place + 1, 6);
        const qsizetype number = findKind(next, {Number});
        const Tokens link = next.first(number);
        const bool linked = hasRole(link, WordRole::Each)
                            || (number == 1 && (link.first().isWord(u"of") || link.first().isWord(u"with")));
        if (linked && number + 1 < next.size() && (next[number + 1].is(Word) || next[number + 1].is(Times)))
            return true;
    }
    return false;
}

/// "2 companies, each of 3 bows and 2 bills".
bool multipliesUnits(const Tokens &sentence)
{
    for (qsizetype place = 1; place + 2 < sentence.size(); ++place) {
        if (!sentence[place].isWord(u"each") || !sentence[place + 2].is(Number)
            || (sentence[place - 1].isWord(u"unit") && sentence[place + 1].isWord(u"of")))
            continue;
        const Tokens before =
            trimmed(sentence.mid(std::max<qsizetype>(0, place - 3), std::min<qsizetype>(3, place)));
        if (before.size() > 1 && before.last().has(WordRole::Counter) && before[before.size() - 2].is(Number))
            return true;
    }
    return false;
}

} // namespace

bool speaksOfBreaking(const Tokens &tokens)
{
    static const QStringList words{"break", "breakpoint", "breaking", "bp", "morale", "exhaustion"};
    return !hasType(tokens)
           && std::ranges::any_of(tokens, [](const Token &token) { return words.contains(token.key); });
}

bool hasAside(const Tokens &tokens, WordRole role)
{
    return std::ranges::any_of(tokens,
                               [role](const Token &token) { return token.is(Aside) && token.has(role); });
}

bool isTalk(const Tokens &sentence, bool stopped)
{
    const Tokens name = sentence.first(findKind(sentence, {Dash, Colon}));
    const auto isPlain = [](const Token &word) {
        return word.is(Word) && !word.term && word.text.front().isLower() && !word.has(WordRole::Counter)
               && !word.isWord(u"of");
    };
    const auto type = std::ranges::find_if(name, isType);
    const bool goesOn = std::any_of(type, name.end(), isPlain) && tailStart(name) == name.size();
    const Tokens rest = sentence.sliced(name.size());
    const bool vagueCount = arePlainType(name) && !hasType(rest) && std::ranges::any_of(rest, isPlain);
    Tokens said = hasType(rest) && name.size() <= 3 && !stopped ? rest : sentence;
    // "Hearthguard - Infantry with Alfred" is set out as a unit.
    if (hasType(rest) && !stopped && rest.first().is(Dash))
        said.removeIf([](const Token &word) { return word.isWord(u"with"); });
    return goesOn || vagueCount || sentence.first().is(Aside) || sentence.last().isWord(u"x")
           || hasRole(said, WordRole::Muster) || std::ranges::count_if(sentence, isPlain) > (stopped ? 0 : 2);
}

std::optional<QString> objectionTo(const Tokens &sentence)
{
    const qsizetype colon = findKind(sentence, {Colon});
    const bool introduced =
        colon > 3 && colon < findKind(sentence, {Number}) && hasType(sentence.sliced(colon));
    const Tokens rest = introduced ? sentence.sliced(colon) : sentence;
    if (speaksOfBreaking(sentence))
        return std::nullopt;
    const auto rulesWord = std::ranges::find_if(
        rest, [](const Token &word) { return word.is(Word) && !word.term && word.has(WordRole::NotAList); });
    if (rulesWord != rest.end())
        return Tr::tr("With “%1” in it, this reads like rules or a report, not a list of units.")
            .arg(rulesWord->text);
    if (hasRole(rest, WordRole::Vague))
        return Tr::tr("The number of units is not exact.");
    const Tokens opening = sentence.first(findKind(sentence, {Number}));
    if (hasAside(opening, WordRole::Division) && hasType(sentence)
        && (hasRole(sentence, WordRole::Each) || !hasKind(opening, {Colon})))
        return Tr::tr("The counts may be of each division or of all. List each division by itself.");
    if ((hasRole(opening, WordRole::Each) && hasRole(opening, WordRole::Division))
        || multipliesDivisions(sentence) || multipliesUnits(sentence))
        return Tr::tr("The counts may be of each division or of all. List each division by itself.");
    return std::nullopt;
}

bool mayReferBack(const Item &item)
{
    static const QStringList verbs{"is",    "are",    "was",   "were",   "has",   "have", "had",
                                   "start", "starts", "begin", "begins", "count", "gets", "get"};
    static const QStringList pointers{"the", "my", "his", "their", "these", "those"};
    const auto isOneOf = [](const Token &word, const QStringList &words) {
        return word.is(Word) && words.contains(word.text);
    };
    if (!item.lead.isEmpty()
        && (isOneOf(item.lead.last(), pointers) || item.lead.last().isWord(u"to")
            || (item.lead.size() == 1 && isOneOf(item.lead.last(), {"in", "as"}))))
        return true;
    const Tokens words = item.words.first(findKind(item.words, {Dash}));
    if (item.form != CountForm::Trailing && !words.isEmpty() && isOneOf(words.first(), pointers))
        return true;
    return std::any_of(std::ranges::find_if(words, isType), words.end(),
                       [&](const Token &word) { return isOneOf(word, verbs); });
}

bool isSoundLead(const Tokens &lead)
{
    const Tokens core = trimmed(lead, WordRole::Filler | WordRole::Preposition | WordRole::Versus
                                          | WordRole::Part | WordRole::Total);
    if (hasKind(lead, {Odd}) && !hasKind(lead, {Colon}))
        return false;
    if (core.isEmpty() || lead.last().is(Colon) || lead.last().is(Dash) || placePhraseIn(lead)
        || core.last().isWord(u"nth"))
        return true;
    if (hasType(core))
        return false;
    return hasRole(lead, WordRole::Muster | WordRole::Division | WordRole::Army | WordRole::Leading)
           || std::ranges::all_of(core, [](const Token &word) { return !word.text.front().isLower(); });
}

} // namespace vaward::lists
