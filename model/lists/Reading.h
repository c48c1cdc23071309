#pragma once

#include "model/document/Document.h"

#include <QHash>

namespace vaward {

/// What a player says that words mean: a type's id or name for each.
using Meanings = QMap<QString, QString>;

/// What a line, or the words that open it, can be. A label names the units after it; a bar, such as "Losses",
/// says that they are no army.
enum class LineRole { Units, Character, Army, Division, Label, Nothing, Bar };

/// Some like units as a line lists them, whether or not they were understood.
struct ListedUnits
{
    QString words;
    int count = 0;
    /// None where it is not known.
    TypeId type;
};

/// What a player has said of a line. It outranks whatever the reader would make of it.
struct LineCorrection
{
    std::optional<LineRole> role;
    /// Whether an army begins with this line.
    std::optional<bool> parts;
    /// By the units' place among those of the line.
    QMap<qsizetype, int> counts;
    QMap<qsizetype, TypeId> types;
    /// It is right as it was read, so its doubts are settled.
    bool confirmed = false;

    bool operator==(const LineCorrection &) const = default;
};

struct ReadOptions
{
    /// These are used whatever the input names.
    std::optional<SharedRules> rules;
    /// The player's own rule sets, which a list may name or suit as well as the built-in ones.
    QList<SharedRules> ownRules;
    Meanings meanings;
    /// For an army that the list gives no name.
    QString untitled;
    /// By ListLine::key.
    QHash<QString, LineCorrection> corrections;
    /// The figures in a unit, where the player has said what the numbers count: 1 if they count units, and 0
    /// if each number is the size of one unit.
    std::optional<int> figuresInUnit;
    /// Fills ListLine::uses.
    bool marksWords = false;
};

/// What a stretch of a line was taken for.
struct WordUse
{
    enum class Kind { Count, Type, Quality, Name, Heading, Character, Note, Unread };

    Kind kind = Kind::Note;
    qsizetype start = 0;
    qsizetype length = 0;
};

/// A line of a list or a row of a spreadsheet, and what was made of it.
struct ListLine
{
    /// A line that is skipped is a title or a remark. One that is unread may have been read in part.
    enum class Status { Read, Skipped, Unread };

    int number = 0;
    QString text;
    Status status = Status::Read;
    /// Translated, as is `why`.
    QString made;
    /// Why it is unread, or what is doubtful about it.
    QString why;
    /// It stays the same while other lines are edited.
    QString key;
    LineRole role = LineRole::Nothing;
    bool opensArmy = false;
    QList<ListedUnits> units;
    /// Small words and marks have none.
    QList<WordUse> uses;
};

/// A word that is unknown, or that could be any of `choices`.
struct WordQuestion
{
    QString word;
    QList<TypeId> choices;
};

/// Something to say about an army that comes of how it was listed, such as a total that does not add up.
struct ListFinding
{
    /// Its place among the documents.
    int document = 0;
    Level level = Level::Note;
    QString code;
    QString message;
};

/// All that was made of one input.
struct Reading
{
    /// Empty for a text that is no army.
    QList<Document> documents;
    /// Without the blank ones; empty for a .vaward file.
    QList<ListLine> lines;
    /// Each word once.
    QList<WordQuestion> questions;
    QList<ListFinding> findings;
    /// The rules that suit the list best, where neither it nor the options named any.
    std::optional<SharedRules> suggestedRules;
    /// Why the rules that the list names could not be used; usually empty.
    QString unknownRules;

    QList<Army> armies() const;
    QList<ListLine> linesThatAre(ListLine::Status status) const;
    /// The lines that were read or passed over, but by a guess or with words left over.
    QList<ListLine> doubts() const;
};

} // namespace vaward
