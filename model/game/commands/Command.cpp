#include "model/game/commands/Command.h"

#include "rules/base/Tr.h"

#include <QRegularExpression>

namespace vaward {
namespace {

constexpr qsizetype longestCommand = 10'000;

struct Token
{
    QString text;
    bool quoted = false;
    qsizetype start = 0;

    bool is(const char *keyword) const
    {
        return !quoted && text.compare(QLatin1String(keyword), Qt::CaseInsensitive) == 0;
    }
};

QList<Token> tokensOf(const QString &line)
{
    // A comma holds its neighbours together, so that "A3, uphill" is one word.
    // \x22 is a quotation mark, which lupdate cannot take in a raw string.
    static const QRegularExpression token(
        R"(\x22((?:[^\x22]|\x22\x22)*+)\x22(?=\s|$)|(?:\s*+,\s*+|[^\s,])++)",
        QRegularExpression::UseUnicodePropertiesOption);
    QList<Token> tokens;
    for (const QRegularExpressionMatch &match : token.globalMatch(line)) {
        const bool quoted = match.capturedStart(1) >= 0;
        tokens.append(
            {quoted ? match.captured(1).replace("\"\"", "\"") : match.captured().simplified().remove(' '),
             quoted, match.capturedStart()});
    }
    return tokens;
}

Result<> readNumbers(const QString &word, DiceInput &input)
{
    for (const QString &part : word.split(',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const int number = part.toInt(&isNumber);
        if (input.form == DiceInput::Form::EachFace && (!isNumber || number < 1 || number > 6))
            return failure(Tr::tr("Die %1 is “%2”, but a die shows 1 to 6.")
                               .arg(QString::number(input.numbers.size() + 1), part.left(20)));
        if (!isNumber)
            return failure(Tr::tr("“%1” is not a number.").arg(part.left(20)));
        input.numbers.append(number);
    }
    return {};
}

void readNote(const QString &line, QList<Token> tokens, Command &command)
{
    qsizetype end = line.size();
    if (command.verb != "note" && !tokens.isEmpty() && tokens.last().is("anyway")) {
        command.anyway = true;
        end = tokens.takeLast().start;
    }
    if (tokens.size() == 1 && tokens.first().quoted)
        command.note = tokens.first().text;
    else if (!tokens.isEmpty())
        command.note = line.mid(tokens.first().start, end - tokens.first().start).trimmed();
}

} // namespace

Result<Command> Command::parse(const QString &line)
{
    if (line.size() > longestCommand)
        return failure(Tr::tr("The command is too long."));
    const QList<Token> tokens = tokensOf(line);
    if (tokens.isEmpty())
        return failure(Tr::tr("Type a command, such as “hit A3”, or “help”."));
    Command command{.verb = tokens.first().text.toLower()};
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const Token &token = tokens[index];
        if (token.is("note") && command.verb != "help") {
            readNote(line, tokens.mid(index + 1), command);
            break;
        }
        if (index == 0)
            continue;
        if (token.is("roll")) {
            command.roll = true;
        } else if (token.is("anyway")) {
            command.anyway = true;
        } else if (token.is("dice") || token.is("hits")) {
            if (command.dice)
                return failure(Tr::tr("Give the dice once, after either “dice” or “hits”."));
            command.dice = {token.is("dice") ? DiceInput::Form::EachFace : DiceInput::Form::EachResult};
        } else if (!command.dice) {
            command.arguments.append(token.text);
        } else if (const Result<> read = readNumbers(token.text, *command.dice); !read) {
            return failure(read.error());
        }
    }
    return command;
}

QString Command::text() const
{
    QStringList words{verb};
    for (const QString &argument : arguments)
        words.append(commandWord(argument));
    if (dice) {
        QStringList numbers;
        for (const int number : dice->numbers)
            numbers.append(QString::number(number));
        words.append(dice->form == DiceInput::Form::EachFace ? "dice" : "hits");
        if (!numbers.isEmpty())
            words.append(numbers.join(','));
    }
    if (roll)
        words.append("roll");
    if (anyway)
        words.append("anyway");
    if (!note.isEmpty())
        words.append(verb == "note" ? commandWord(note) : "note " + commandWord(note));
    return words.join(' ');
}

QString commandWord(const QString &text)
{
    static const QRegularExpression needsQuotes(R"(^$|[\s\x22]|^,|,$|^(dice|hits|roll|anyway|note)$)",
                                                QRegularExpression::CaseInsensitiveOption
                                                    | QRegularExpression::UseUnicodePropertiesOption);
    return text.contains(needsQuotes) ? '"' + QString(text).replace('"', "\"\"") + '"' : text;
}

} // namespace vaward
