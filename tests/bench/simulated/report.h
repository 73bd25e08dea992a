#pragma once

#include "tests/bench/simulated/teacher.h"

#include <map>

namespace understudy::simulated {

/// How one hidden game fared.
struct Trial {
    Schooling schooling;
    /// Why it was not recovered; empty if it was.
    std::string failure;
};

Trial tryTeaching(const HiddenGame& hidden, const Method& method);

/// Adds up what the hidden games were made of.
class Contents {
public:
    void add(const HiddenGame& hidden);
    void print(std::ostream& out) const;

private:
    int games_ = 0;
    int rules_ = 0;
    int conditional_ = 0;
    int joined_ = 0;
    int rulesRedrawn_ = 0;
    int gamesTouchedUp_ = 0;
    int restarts_ = 0;
    std::map<std::string, int> triggers_;
    std::map<std::string, int> actions_;
    std::map<std::string, int> tests_;
};

/// Adds up the trials of one method, recovered or not.
class Scores {
public:
    void add(const HiddenGame& hidden, const Trial& trial);
    int recovered() const { return recovered_; }
    void print(std::ostream& out) const;

private:
    struct Effort {
        int rules = 0;
        int demonstrations = 0;
    };
    /// By the sort of rule.
    using Efforts = std::map<std::string, Effort>;

    static void print(std::ostream& out, const char* title, const Efforts& efforts);

    int games_ = 0;
    int recovered_ = 0;
    int gaveUp_ = 0;
    int faults_ = 0;
    Efforts plain_;
    Efforts conditional_;
    int demonstrations_ = 0;
    int nothingHappens_ = 0;
    int corrections_ = 0;
    int refused_ = 0;
};

} // namespace understudy::simulated
