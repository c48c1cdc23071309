#include "model/lists/words/WordFiles.h"

#include <QDir>
#include <QHash>
#include <QSet>

namespace vaward::lists {
namespace {

struct ListedWord
{
    Sorts sorts = 0;
    int value = 0;
    /// The word that it stands for, if any.
    QString same;
    QString period;
};

struct Lexicon
{
    /// The words of a phrase are joined by "_".
    QHash<QString, ListedWord> words;
    QSet<QString> phraseStarts;

    void add(const QString &section, const QString &entry)
    {
        const QString word = entry.section(u'=', 0, 0).toLower();
        for (qsizetype gap = word.indexOf(u'_'); gap > 0; gap = word.indexOf(u'_', gap + 1))
            phraseStarts.insert(word.first(gap));
        ListedWord &listed = words[word];
        if (section == u"same") {
            listed.same = entry.section(u'=', 1);
        } else if (section == u"numbers") {
            listed = {.sorts = is::Number, .value = entry.section(u'=', 1).toInt()};
        } else if (section.startsWith(u"suits ")) {
            listed.period = section.section(u' ', 1);
            listed.sorts |= entry.front().isUpper() ? is::Side : is::Noun;
        } else {
            listed.sorts |= sortNamed(section);
        }
    }
};

const Lexicon &lexicon()
{
    static const Lexicon all = [] {
        Lexicon read;
        for (const QString &file : QDir(":/words").entryList({"??.txt"})) {
            for (const auto &[section, lines] : sectionsOf(file)) {
                for (const QString &entry : lines.join(u' ').split(u' ', Qt::SkipEmptyParts))
                    read.add(section, entry);
            }
        }
        return read;
    }();
    return all;
}

/// In the singular. Small words stay whole, or "his" would be "HI".
QString stemOf(QString word)
{
    if (lexicon().words.value(word).sorts & (is::Filler | is::Muster | is::Versus))
        return word;
    if (word.endsWith(u"men"))
        word[word.size() - 2] = u'a';
    else if (word.size() > 5 && word.endsWith(u"ies"))
        word.replace(word.size() - 3, 3, u'y');
    else if (word.endsWith(u"xes"))
        word.chop(2);
    else if (word.size() > 2 && word.endsWith(u's') && !word.endsWith(u"ss"))
        word.chop(1);
    return word;
}

void giveMeaning(Token &token, const QString &phrase)
{
    const ListedWord listed = lexicon().words.value(phrase);
    token.key.clear();
    for (const QString &word : (listed.same.isEmpty() ? phrase : listed.same).split(u'_'))
        token.key += stemOf(word);
    token.value = listed.value;
    token.sorts |= sortsOfWord(phrase);
    if (token.has(is::Number | is::Joiner))
        token.sorts &= is::Number | is::Joiner;
}

} // namespace

QString folded(QStringView word)
{
    QString text = word.toString().toCaseFolded();
    if (std::ranges::all_of(text, [](QChar letter) { return letter >= u'a' && letter <= u'z'; }))
        return text;
    text = text.replace(u'ß', "ss").normalized(QString::NormalizationForm_KD);
    text.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
    return text;
}

Tokens withListedWords(const Tokens &tokens)
{
    Tokens listed;
    listed.reserve(tokens.size());
    for (qsizetype place = 0; place < tokens.size(); ++place) {
        Token token = tokens[place];
        QString phrase = token.key;
        QString longer = phrase;
        for (qsizetype next = place + 1; next < tokens.size() && lexicon().phraseStarts.contains(longer);
             ++next) {
            longer += u'_' + tokens[next].key;
            if (lexicon().words.contains(longer)) {
                phrase = longer;
                token.text = QStringView(token.text.begin(), tokens[next].text.end());
                place = next;
            }
        }
        if (token.has(is::Word) && !token.has(is::Name))
            giveMeaning(token, phrase);
        // "Twenty-five".
        if (Token *tens = listed.isEmpty() ? nullptr : &listed.last();
            tens && tens->has(is::Number) && !tens->key.isEmpty() && tens->value >= 20
            && tens->value % 10 == 0 && token.has(is::Number) && !token.key.isEmpty() && token.value < 10) {
            tens->value += token.value;
            tens->text = QStringView(tens->text.begin(), token.text.end());
        } else {
            listed.append(token);
        }
    }
    return listed;
}

Sorts sortsOfWord(const QString &foldedWord)
{
    const ListedWord listed = lexicon().words.value(foldedWord);
    return listed.sorts | (listed.same.isEmpty() ? 0 : lexicon().words.value(listed.same).sorts);
}

QString periodOf(const QString &foldedWord)
{
    return lexicon().words.value(foldedWord).period;
}

Sorts sortNamed(const QString &name)
{
    static const QStringList bits =
        QStringLiteral(
            "Word Number Year Odd Aside Code Times Comma Joiner Dash Colon Stop Quoted Start End Bracket "
            "Open Close Before After Size Barred Type Tag Rank Noun Name Possessive Counter Filler "
            "Article Muster Verb Pronoun Preposition Versus Each Part Leading Attach Denial Place "
            "Division Groups Army Side Caption Commander General Adventurer Title Particle Weapon Broad "
            "Measure Numbered Figures Total Vague Story Barring Abbreviation Courtesy")
            .split(u' ');
    static const QHash<QString, Sorts> unions{
        {"Count", is::Count}, {"Role", is::Role}, {"Break", is::Break}, {"Tail", is::Tail}, {"Any", is::Any}};
    const qsizetype bit = bits.indexOf(name);
    return bit < 0 ? unions.value(name) : Sorts(1) << bit;
}

QList<std::pair<QString, QStringList>> sectionsOf(const QString &fileName)
{
    QFile file(":/words/" + fileName);

    QList<std::pair<QString, QStringList>> sections;
    for (const QString &line :
         QString::fromUtf8(file.open(QFile::ReadOnly) ? file.readAll() : "").split(u'\n')) {
        if (line.startsWith(u'['))
            sections.append({line.sliced(1).chopped(1), {}});
        else if (!line.isEmpty() && !line.startsWith(u'#'))
            sections.last().second.append(line);
    }
    return sections;
}

} // namespace vaward::lists
