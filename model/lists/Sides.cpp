#include "model/lists/Sides.h"

#include "rules/base/Tr.h"

#include <QRegularExpression>

namespace vaward::lists {
namespace {

constexpr int longestOwnedHeading = 60;

QString takenAsOwnArmy()
{
    return Tr::tr(
        "It is taken to begin another army. If it is a division, write “Division:” before its name.");
}

/// A heading such as "Royalist left wing" or "English Cavalry".
struct OwnedPart
{
    ParsedLine *line = nullptr;
    QString owner;
    QString part;
    /// An army has only one such: a left, a vanguard.
    bool isPlace = false;
};

std::optional<OwnedPart> ownedPartOf(ParsedLine &line)
{
    static const QRegularExpression placed(
        R"(\A(.+?) ((?:(?:left|right|cent(?:re|er)|main|van|rear|reserves?|advance|vanguard|va[nu]?ward|)"
        R"(rear(?:guard|ward)|(?:first|second|third|1st|2nd|3rd) line)))"
        R"((?: (?:wing|flank|battle|body|guard|ward|division))?)\z)",
        QRegularExpression::CaseInsensitiveOption);
    const Heading *heading = openingHeading(line);
    if (!heading || heading->stated || heading->prose || heading->name.size() > longestOwnedHeading)
        return std::nullopt;
    if (const QRegularExpressionMatch match = placed.match(heading->name);
        heading->rank == Rank::Division && match.hasMatch()) {
        const Tokens owner = splitIntoTokens(match.capturedView(1));
        const auto qualifies = [](const Token &word) {
            static const QStringList words{"nth",       "far",      "extreme", "inner", "outer",
                                           "cavalry",   "infantry", "horse",   "foot",  "mounted",
                                           "artillery", "light",    "heavy",   "flank"};
            return word.has(WordRole::Division | WordRole::Filler | WordRole::Preposition)
                   || words.contains(word.key);
        };
        if (owner.isEmpty() || qualifies(owner.last()))
            return std::nullopt;
        return OwnedPart{&line, match.captured(1), match.captured(2), true};
    }
    if (heading->rank != Rank::Unsure || heading->person || heading->name.count(u' ') != 1
        || heading->name.startsWith(u"The ", Qt::CaseInsensitive))
        return std::nullopt;
    return OwnedPart{&line, heading->name.section(u' ', 0, 0), heading->name.section(u' ', 1)};
}

bool isPersonal(const OwnedPart &owned)
{
    return owned.owner.contains(u'\'') || owned.owner.contains(u'’');
}

/// Whether an army's own heading stands above the line.
bool standsUnderArmy(ParsedLines &lines, const ParsedLine *line)
{
    return std::any_of(lines.data(), lines.data() + (line - lines.data()), [](ParsedLine &above) {
        const Heading *heading = openingHeading(above);
        return heading && !heading->prose && (heading->rank == Rank::Army || heading->rank == Rank::Unsure);
    });
}

void splitByOwner(ParsedLines &lines, const QList<OwnedPart> &parts)
{
    QHash<QString, QSet<QString>> ownersOfPart;
    QHash<QString, int> partsOfOwner;
    for (const OwnedPart &owned : parts) {
        ownersOfPart[owned.part.toLower()].insert(owned.owner);
        ++partsOfOwner[owned.owner];
    }
    if (partsOfOwner.size() < 2)
        return;
    const bool shared =
        std::ranges::any_of(ownersOfPart, [](const QSet<QString> &all) { return all.size() > 1; });
    const bool places = parts.first().isPlace;
    const bool personal = std::ranges::any_of(parts, isPersonal);
    const bool twoSides =
        partsOfOwner.size() == 2 && !personal && !standsUnderArmy(lines, parts.first().line);
    const bool several = std::ranges::all_of(partsOfOwner, [](int count) { return count > 1; });
    const bool apart = places
                           ? (shared && !(personal && standsUnderArmy(lines, parts.first().line))) || twoSides
                           : twoSides && shared && several;
    if (!apart)
        return;
    QSet<QString> met{parts.first().owner};
    for (const OwnedPart &owned : parts) {
        Heading &heading = *openingHeading(*owned.line);
        heading.name = owned.part;
        heading.rank = places ? Rank::Division : Rank::Passing;
        owned.line->clauses.prepend(Heading{.rank = Rank::Army, .name = owned.owner});
        if (!met.contains(owned.owner) && !(places && shared && !personal))
            owned.line->guesses.append(takenAsOwnArmy());
        met.insert(owned.owner);
    }
}

/// "Lancers" for "2nd Lancers" and "Lancers II"; empty for a name with no number.
QString withoutNumeral(const QString &name)
{
    static const QRegularExpression numeral(
        R"(\A(?:[Tt]he )?(?:\d+(?:st|nd|rd|th)|[IVX]+\.?|First|Second|Third|Fourth) | (?:[IVX]+|\d{1,2})\z)");
    const QString rest = name.size() > longestOwnedHeading ? name : QString(name).remove(numeral);
    return rest == name ? QString() : rest.toLower();
}

bool isFormation(const QString &name)
{
    static const QRegularExpression latin(R"(\A(?:Legio|Ala|Alae|Cohors|Auxilia|Vexillatio)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression numbered(
        R"(\b(?:legion|cohort|tercio|regiment|battalion|squadron|company|troop|column|banner|taxis)\z)");
    return name.contains(latin) || withoutNumeral(name).contains(numbered);
}

void noteNumberedArmies(ParsedLines &lines)
{
    QHash<QString, QString> firstNames;
    for (ParsedLine &line : lines) {
        const Heading *heading = openingHeading(line);
        if (!heading || heading->rank != Rank::Army || heading->stated || line.source->army)
            continue;
        const QString stem = withoutNumeral(heading->name);
        if (stem.isEmpty() || hasRole(splitIntoTokens(stem), WordRole::Army))
            continue;
        if (!firstNames.contains(stem))
            firstNames.insert(stem, heading->name);
        else if (firstNames.value(stem) != heading->name)
            line.guesses.append(takenAsOwnArmy());
    }
}

/// Two blocks of troops with no heading at all may be two armies.
void noteUnheadedBlocks(ParsedLines &lines)
{
    QList<ParsedLine *> openers;
    qsizetype troopLines = 0;
    for (ParsedLine &line : lines) {
        const Heading *heading = line.first<Heading>();
        if (heading && (heading->rank != Rank::Passing || troopLines > 0))
            return;
        if (!listsTroops(line))
            continue;
        if (troopLines == 0 || (line.source->afterGap && !line.source->body.isEmpty()))
            openers.append(&line);
        troopLines += std::max<qsizetype>(1, unitClauses(line));
    }
    if (openers.size() == 2 && troopLines > 2)
        openers.last()->guesses.append(takenAsSameArmy());
}

} // namespace

QString takenAsSameArmy()
{
    return Tr::tr(
        "It is taken as part of the army above. If it begins another, write “Army:” and a name above it.");
}

void settleOwnedParts(ParsedLines &lines)
{
    for (const bool places : {true, false}) {
        QList<OwnedPart> parts;
        for (ParsedLine &line : lines) {
            if (const std::optional<OwnedPart> owned = ownedPartOf(line);
                owned && owned->isPlace == places && !isFormation(openingHeading(line)->name))
                parts.append(*owned);
        }
        splitByOwner(lines, parts);
    }
}

void settleFormations(ParsedLines &lines)
{
    for (ParsedLine &line : lines) {
        if (Heading *heading = openingHeading(line);
            heading && heading->rank == Rank::Unsure && !heading->prose && isFormation(heading->name))
            heading->rank = Rank::Division;
    }
}

void noteUnsureBorders(ParsedLines &lines)
{
    noteNumberedArmies(lines);
    noteUnheadedBlocks(lines);
}

} // namespace vaward::lists
