#pragma once

#include "model/document/Document.h"

namespace vaward {

/// What a player says that words mean: a type's id or name for each.
using Meanings = QMap<QString, QString>;

struct ReadOptions
{
    /// These are used whatever the input names.
    std::optional<SharedRules> rules;
    /// The player's own rule sets, which a list may name or suit as well as the built-in ones.
    QList<SharedRules> ownRules;
    Meanings meanings;
    /// For an army that the list gives no name.
    QString untitled;
};

/// A line of a list or a row of a spreadsheet, and what was made of it.
struct ListLine
{
    enum class Status {
        Read,
        /// Read, with a guess that `why` owns up to.
        Guessed,
        /// A title or a remark, with no troops in it.
        Skipped,
        /// Not understood, wholly or in part.
        Unread
    };

    int number = 0;
    QString text;
    Status status = Status::Read;
    /// Translated, as is `why`.
    QString made;
    QString why;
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
};

} // namespace vaward
