// Siege: roll a die once a turn, and bring the wall down before the turns run out.
// The game is SETTINGS, `play` and `objection`. The rest can be copied as it is.
'use strict';
const readline = require('node:readline');

// What `play` reads. dicelab refuses a prototype that sets anything else.
const SETTINGS = ['wall', 'turns', 'die', 'rerolls', 'breach.face', 'breach.bonus'];

function play(settings, [policy], seed) {
  // Each purpose has luck of its own, so a reroll does not shift the rolls of later turns. Variants then meet the
  // same dice, and a small difference between them shows in few games.
  const rolls = stream(seed, 1);
  const secondRolls = stream(seed, 2);
  const roll = (luck) => settings.die[Math.floor(luck() * settings.die.length)];

  let rerollsUsed = 0;
  let damage = 0;
  let turns = 0;
  while (damage < settings.wall && turns < settings.turns) {
    let face = roll(rolls);
    const second = roll(secondRolls);
    // A setting that is off is not sent.
    if (face < policy.params.rerollBelow && rerollsUsed < (settings.rerolls ?? 0)) {
      face = second;
      rerollsUsed++;
    }
    damage += face + (face === settings.breach?.face ? settings.breach.bonus : 0);
    turns++;
  }
  return {
    outcome: damage >= settings.wall ? 'win' : 'loss',
    metrics: { turns, damage, rerolled: rerollsUsed > 0 },
  };
}

// What is wrong with the settings, if anything.
function objection({ wall, turns, die, breach }) {
  if (!(wall >= 1 && turns >= 1)) return 'wall and turns must be numbers, 1 or more';
  if (!Array.isArray(die) || die.length === 0 || !die.every(Number.isFinite)) return 'die must be a list of numbers';
  if (breach && ![breach.face, breach.bonus].every(Number.isFinite)) return 'breach needs a face and a bonus';
  return null;
}

// Numbers from 0 to below 1, by SplitMix64. Math.random cannot be seeded.
function stream(seed, purpose) {
  let state = (BigInt(purpose) << 48n) | BigInt(seed);
  return () => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let z = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return Number((z ^ (z >> 31n)) >> 11n) / 2 ** 53;
  };
}

// Standard output is for answers alone. Print anything else with console.error.
function answer(request) {
  if (request.protocol) return [{ protocol: 1, settings: SETTINGS }];
  const error = objection(request.settings);
  if (error) return [{ error }];
  const answers = request.games.map(({ game, seed }) => ({ game, ...play(request.settings, request.policies, seed) }));
  return [...answers, { done: true }];
}

readline.createInterface({ input: process.stdin }).on('line', (line) => {
  process.stdout.write(answer(JSON.parse(line)).map((reply) => JSON.stringify(reply) + '\n').join(''));
});
