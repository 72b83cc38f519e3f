package dev.bookonce.contract.api;

import java.util.List;

/** @param reissued the documents that an edit would reverse, and issue again under new numbers */
public record EditRehearsal(List<String> reissued) {}
