#include "app/window/playtest/bot_settings.h"

#include "learning/playtest/roster.h"

#include <QSettings>

namespace understudy {
namespace {

constexpr auto botSetting = "playtest/bot";
constexpr auto botSecondsSetting = "playtest/seconds";
constexpr auto botMemorySetting = "playtest/megabytes";

int savedNumber(const char* setting, int usual, int least, int most) {
    bool isNumber = false;
    const int number = QSettings().value(setting).toInt(&isNumber);
    return isNumber ? std::clamp(number, least, most) : usual;
}

} // namespace

BotSettings BotSettings::saved() {
    BotSettings settings;
    const QString name = QSettings().value(botSetting).toString();
    for (const bots::BotCard& card : bots::roster())
        if (name == card.name)
            settings.bot = card.bot;
    settings.seconds = savedNumber(botSecondsSetting, settings.seconds, 1, mostSeconds);
    settings.megabytes = savedNumber(botMemorySetting, settings.megabytes, leastMegabytes, mostMegabytes);
    return settings;
}

void BotSettings::save() const {
    QSettings settings;
    settings.setValue(botSetting, QString(bots::roster()[static_cast<std::size_t>(bot)].name));
    settings.setValue(botSecondsSetting, seconds);
    settings.setValue(botMemorySetting, megabytes);
}

bots::PlaytestOptions BotSettings::forPlaytest() const {
    return {.seconds = static_cast<double>(seconds),
            .bot = bot,
            .memoryBytes = static_cast<std::size_t>(megabytes) << 20U};
}

bots::PlaytestOptions BotSettings::forVerdict() const {
    bots::PlaytestOptions options = forPlaytest();
    options.bot = bots::Bot::Auto;
    options.survey = false;
    return options;
}

} // namespace understudy
