// The words of the review queue that the page holds. The next word shows at once, from a batch fetched ahead;
// a decision counts as saved only when the server says so, and its word comes back if it is refused.
pylex.queue = {};
{
  const { queue } = pylex;
  const LOW = 15; // words in hand at which the next batch is fetched
  let lastRequest = Promise.resolve();

  // In order, so that a batch's offset allows for exactly the decisions before it.
  function inTurn(request) {
    const answer = lastRequest.then(request);
    lastRequest = answer.catch(() => {});
    return answer;
  }

  Object.assign(queue, { unsaved: 0, saved: null, refusal: null, steps: [], hasEdited: false, idle: () => lastRequest });

  async function save(path, body) {
    queue.unsaved += 1;
    queue.refusal = null;
    queue.hasEdited = true;
    try {
      return await inTurn(() => pylex.api.post(path, body));
    } finally {
      queue.unsaved -= 1;
    }
  }

  queue.Session = class {
    words = [];
    total = null;
    isLast = false;
    fetching = null;

    constructor(filters, skipped) {
      // `offset` counts the words that were skipped or fetched, and that the lexicon still has in its queue.
      Object.assign(this, { filters, skipped, offset: skipped });
    }

    fetch() {
      this.fetching ??= inTurn(async () => {
        const batch = await pylex.api.get("queue", { ...this.filters, offset: this.offset });
        this.total ??= batch.words[0]?.total ?? this.skipped;
        this.words.push(...batch.words);
        this.offset += batch.words.length;
        this.isLast = batch.is_last;
      }).finally(() => (this.fetching = null));
      return this.fetching;
    }

    async current() {
      if (!this.isLast && !this.words.length) await this.fetch();
      // A failure ahead of time is reported when the words in hand run out.
      if (!this.isLast && this.words.length < LOW) this.fetch().catch(() => {});
      return this.words[0];
    }

    skip() {
      queue.steps.push({ session: this, word: this.words.shift() });
      this.skipped += 1;
    }

    async decide(path, edit, label) {
      const word = this.words.shift();
      const step = { session: this, word, label };
      queue.steps.push(step);
      this.total -= 1;
      try {
        await save(path, { ...edit, word: word.spelling, region: word.region });
        this.offset -= 1;
        queue.saved = { key: "queue.saved", word, label };
      } catch (error) {
        queue.steps = queue.steps.filter((other) => other !== step);
        queue.refusal = `${word.spelling}: ${error.message}`;
        this.restore(word);
      }
    }

    restore(word) {
      this.words.unshift(word);
      this.total += 1;
    }
  };

  // Takes back this page's last skip or decision. Returns the session that it was made in.
  queue.undo = async () => {
    if (queue.unsaved) await queue.idle().then(() => new Promise((resume) => setTimeout(resume)));
    const step = queue.steps.pop();
    if (!step) return null;
    const { session, word, label } = step;
    if (!label) {
      session.words.unshift(word);
      session.skipped -= 1;
      return session;
    }
    try {
      await save("edit", { action: "undo", word: word.spelling, region: word.region });
      session.offset += 1;
      session.restore(word);
      queue.saved = { key: "queue.undone", word, label };
    } catch (error) {
      queue.steps.push(step);
      queue.refusal = `${word.spelling}: ${error.message}`;
    }
    return session;
  };

  addEventListener("beforeunload", (event) => {
    if (queue.unsaved) event.preventDefault();
  });
}
