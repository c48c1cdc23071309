#pragma once

#include "model/lists/CharacterDetails.h"
#include "model/lists/Items.h"
#include "model/lists/SourceLine.h"
#include "model/lists/TroopWords.h"

// What the lines of a list say, before they are put together as armies.

namespace vaward::lists {

struct Heading
{
    enum class Rank {
        /// The lines around it must decide.
        Unsure,
        Army,
        Division,
        /// A title, or a word such as "Cavalry" that only sorts the lines below.
        Passing,
        /// "Losses", "Movement": what is below is no army.
        Barring,
        /// He is a person named under his army, who heads no division.
        Commander
    };

    Rank rank = Rank::Unsure;
    QString name;
    /// Whose army it is, where only "I", "he" or "against" tells.
    enum class Owner { Named, Writer, Other, Enemy };
    Owner owner = Owner::Named;
    QString notes;
    std::optional<int> total;
    /// A keyword gave its rank, and it is new even if its name is not.
    bool stated = false;
    /// "Sir John".
    bool person = false;
    /// A remark that may introduce what follows.
    bool prose = false;
    /// Where it could be units of an unknown type instead, as "Lobsters = 2": the count's form and the doubt.
    CountForm form = CountForm::None;
    std::optional<Doubt> otherwise;
};

struct Units
{
    /// Its numbers are empty unless the list gives them.
    Entry entry;
    int count = 1;
    CountForm form = CountForm::Marked;
    QString escort;
    /// The type stands in a part of its own, beside a name or a quality.
    bool structured = false;
    /// Its words, where they may speak of units that are counted already: "two of the archers have pavises".
    QString remark;
    /// The keys of the words that gave its type, by which a character may refer to it.
    QStringList typeWords;
    /// Their name, should nothing else give them one: "huscarls".
    QString synonym;

    /// The entry as it goes into an army.
    Entry namedEntry() const;
};

/// A figure to check the army against.
struct Tally
{
    int number = 0;
    bool breakPoint = false;
};

/// A statement is one of rules, notes or the army's own parts.
using Clause = std::variant<Heading, Units, CharacterDraft, Tally, Doubt, Statement>;

struct ParsedLine
{
    const SourceLine *source = nullptr;
    QList<Clause> clauses;
    QStringList guesses;
    /// It reads like rules or a table of figures.
    bool ruleLike = false;
    /// A number in it seems to count figures.
    bool ofFigures = false;
    /// The divisions that it opens take none of the lines below.
    bool endsItsDivisions = false;

    template <class Kind>
    const Kind *first() const
    {
        for (const Clause &clause : clauses) {
            if (const Kind *found = std::get_if<Kind>(&clause))
                return found;
        }
        return nullptr;
    }
};

using Rank = Heading::Rank;
using ParsedLines = QList<ParsedLine>;

qsizetype unitClauses(const ParsedLine &line);
/// It lists units, whether or not their words are known.
bool listsTroops(const ParsedLine &line);
bool isUncounted(const ParsedLine &line);
/// Whether an indent, a bullet or a bold `head` puts `line` under it.
bool isSetBelow(const ParsedLine &line, const ParsedLine &head);
/// Whether nothing says that the number counts units: "12 knights" and "Knights 12", but not "Knights = 12
/// units".
bool isBareCount(CountForm form, const SourceLine &source);
/// Null where the line begins with something else.
Heading *openingHeading(ParsedLine &line);

} // namespace vaward::lists
